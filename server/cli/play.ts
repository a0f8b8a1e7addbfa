import { createInterface } from 'node:readline';
import { parseArgs } from 'node:util';
import { LocalDealer } from '../../shared/solitaire/engine/dealer.ts';
import { Failure } from '../failure.ts';
import { describeError, findNamedGame, loadGame } from './named-game.ts';
import { harmless, inkFor, WIDTH } from './terminal/ink.ts';
import { newRecord } from './terminal/new-deal.ts';
import { Session, type SessionSite } from './terminal/session.ts';

const PROMPT = '> ';
const LONGEST_LINE = 4000;
const NARROWEST = 20;

export async function run(args: string[]): Promise<number> {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: { option: { type: 'string', short: 'o', multiple: true } },
  });
  const [name, deal, ...others] = positionals;
  if (!name || others.length > 0) throw new Failure('Name a game or a .js file, and then a deal if you like.');
  const named = await findNamedGame(name);

  const { stdin, stdout } = process;
  let open = true;
  const site: SessionSite = {
    ink: inkFor(stdout),
    width: () => Math.max(NARROWEST, stdout.columns || WIDTH),
    print: (lines) => console.log(lines.join('\n')),
    quit() {
      open = false;
    },
  };
  // Whoever was reading, such as `head`, has seen enough.
  stdout.on('error', site.quit);

  let session: Session;
  try {
    const module = loadGame(named);
    const dealer = new LocalDealer(module);
    session = new Session(module, dealer, await dealer.open(newRecord(module, deal, values.option ?? [])), site);
    await session.begin();
  } catch (error) {
    throw new Failure(describeError(named, error));
  }

  const terminal = Boolean(stdin.isTTY && stdout.isTTY);
  const completer = (line: string) => session.complete(line);
  const input = createInterface({ input: stdin, output: terminal ? stdout : undefined, prompt: PROMPT, completer });
  let listening = terminal;
  input.once('close', () => {
    listening = false;
  });
  let status = 0;
  if (listening) input.prompt();
  for await (const line of input) {
    // Out of raw mode, Ctrl+C can stop a game that is in an endless loop.
    if (listening) stdin.setRawMode(false);
    if (!terminal) site.print([PROMPT + harmless(line.slice(0, LONGEST_LINE))]);
    try {
      if (line.length > LONGEST_LINE) throw new Failure('That line is too long to be a move.');
      await session.take(line);
    } catch (error) {
      console.error(describeError(named, error));
      if (!(error instanceof Failure)) status = 1;
    }
    if (!open) break;
    if (!listening) continue;
    stdin.setRawMode(true);
    input.prompt();
  }
  if (terminal && open) site.print(['']);
  input.close();
  stdin.destroy();
  return status;
}
