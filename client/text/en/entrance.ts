import type { Coat } from '../../../shared/coats.ts';

export const entrance = {
  logIn: 'Log in',
  logOut: 'Log out',
  stillSignedIn: (reason: string) => `You are still logged in. ${reason}`,

  riddler: 'Neko Riddler',
  riddlerIs: 'Live riddles with friends',
  roomCode: 'Room code',
  badCode: (letters: number) => `A room code has ${letters} letters.`,
  join: 'Join a riddle room',
  host: 'Host riddles',

  joining: (code: string) => `Joining room ${code}`,
  hosting: 'Hosting a room',
  callYou: 'What shall we call you?',
  callYouMissing: 'Type something for the others to call you.',
  pickCat: 'Pick your cat',
  enter: { join: 'Join the room', host: 'Open the room' },
  justWatch: 'Just watch',
  coats: {
    calico: 'Calico',
    ginger: 'Ginger',
    silver: 'Silver',
    soot: 'Soot',
    snow: 'Snow',
    tuxedo: 'Tuxedo',
    siamese: 'Siamese',
    cocoa: 'Cocoa',
  } satisfies Record<Coat, string>,
};
