import { DecodeUTF8 } from 'fflate/browser';
import { Parser } from 'htmlparser2';
import { keepWithin } from '../limits.ts';
import { Refused } from '../problems.ts';

export interface Element {
  name: string;
  /** The names of the elements around it, outermost first. */
  parents: string[];
  attributes: Record<string, string | undefined>;
  text: string;
}

const localName = (name: string) => name.slice(name.indexOf(':') + 1);

/** Reports each element as it closes, with no namespace prefix. No tree is kept, and no DTD is read. */
export function eachElement(pieces: Uint8Array[] | undefined, visit: (element: Element) => void) {
  const open: Element[] = [];
  const parents: string[] = [];
  const parser = new Parser(
    {
      onopentag(tag, attributes) {
        keepWithin('depth', open.length + 1);
        const name = localName(tag);
        open.push({ name, parents, attributes, text: '' });
        parents.push(name);
      },
      ontext(text) {
        const element = open.at(-1);
        if (element) element.text += text;
      },
      onclosetag() {
        const element = open.pop();
        parents.pop();
        if (element) visit(element);
      },
    },
    { xmlMode: true },
  );
  const decoder = new DecodeUTF8((text) => parser.write(text));
  for (const piece of pieces ?? []) decoder.push(piece);
  if (open.length > 0) throw new Refused({ code: 'damagedWorkbook' });
}
