/** What Connect is doing, by the kind of its target. */
export const connect = {
  login: 'Logging you in…',
  create: 'Creating your account…',
  resume: 'Opening the parlour…',
  logout: 'Logging you out…',
  host: 'Opening your room…',
  join: 'Finding your room…',
};
