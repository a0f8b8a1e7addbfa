/** The language's own globals, less those that can wait or share memory. */
const KEPT = new Set(
  `globalThis Infinity NaN undefined eval isFinite isNaN parseFloat parseInt decodeURI decodeURIComponent encodeURI
  encodeURIComponent Object Function Boolean Symbol Number BigInt Math Date String RegExp Array Map Set WeakMap WeakSet
  JSON Promise Proxy Reflect Iterator Intl Error AggregateError EvalError RangeError ReferenceError SyntaxError TypeError
  URIError ArrayBuffer DataView Int8Array Uint8Array Uint8ClampedArray Int16Array Uint16Array Int32Array Uint32Array
  Float32Array Float64Array BigInt64Array BigUint64Array structuredClone console`.split(/\s+/),
);

/**
 * Takes away all that the browser adds to JavaScript. The frame's origin and policy are what keep a script from the
 * network and from storage; this keeps it from flooding the frame with messages, and from work that outlasts a request.
 */
export function confine(): void {
  for (let scope: object = globalThis; scope !== Object.prototype; scope = Object.getPrototypeOf(scope)) {
    for (const name of Object.getOwnPropertyNames(scope)) if (!KEPT.has(name)) Reflect.deleteProperty(scope, name);
  }
}
