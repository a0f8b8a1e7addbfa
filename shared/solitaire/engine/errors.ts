// The faults of a module that the conformance suite has advice for.
import { TextError } from '../../text.ts';

export class ReadOnlyError extends TextError {
  constructor() {
    super({
      en: 'A rule that may only read the table tried to change it.',
      ja: 'テーブルを読むだけのはずのルールが、テーブルを変更しようとしました。',
    });
  }
}

export class RestlessError extends TextError {
  constructor() {
    super({ en: '`settle` never stops changing the table.', ja: '`settle` がテーブルを変更し続けて、止まりません。' });
  }
}
