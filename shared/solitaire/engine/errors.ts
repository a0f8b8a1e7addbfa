// The faults of a module that the conformance suite has advice for.

export class ReadOnlyError extends Error {
  constructor() {
    super('A rule that may only read the table tried to change it.');
  }
}

export class RestlessError extends Error {
  constructor() {
    super('`settle` never stops changing the table.');
  }
}
