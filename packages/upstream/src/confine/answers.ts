import { type Answer, invalidArguments } from '@roomkey/tools'
import { filledNames } from '../settings/bind.js'
import type { ActionSettings } from '../settings/tool.js'
import { valueProblems } from './values.js'

/** An answer is input like any other: it may not steer a URL, or choose what Roomkey fills in. */
export function checkAnswers(answers: Readonly<Record<string, Answer>>, { text, bind }: ActionSettings): void {
  const bound = filledNames(bind)
  const problems = Object.values(answers).flatMap((answer) => {
    if (answer.action !== 'accept') return []
    const taken = Object.keys(answer.content).filter((field) => bound.includes(field))
    return [
      ...taken.map((field) => `${field}: this connection’s project cannot be chosen in an answer`),
      ...valueProblems({ schema: { type: 'object' }, text, route: undefined, bound, closed: false }, answer.content),
    ]
  })
  if (problems.length > 0) throw invalidArguments(problems)
}
