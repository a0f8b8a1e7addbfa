/** A sentence for each code. Each language fills in the same shape. */
export type Wording<Problem extends { code: string }> = {
  [Code in Problem['code']]: (details: Extract<Problem, { code: Code }>) => string;
};

export function word<Problem extends { code: string }>(wording: Wording<Problem>, problem: Problem): string {
  const sentence = wording[problem.code as Problem['code']] as (details: Problem) => string;
  return sentence(problem);
}
