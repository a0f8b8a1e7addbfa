/** A sentence from the catalogue with one part of it picked out, wherever the language puts that part. */
export function Stressed({ part, within }: { part: string; within: (part: string) => string }) {
  const [before, after] = within('\0').split('\0');
  return (
    <>
      {before}
      <strong>{part}</strong>
      {after}
    </>
  );
}
