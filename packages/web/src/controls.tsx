import type { ComponentChildren, VNode } from 'preact'

export interface Parent {
  readonly children?: ComponentChildren
}

/** A form that posts with the visitor's form token, to this very page unless `action` is set. */
export function Form({ token, children, ...form }: Parent & { token: string; action?: string; class?: string }): VNode {
  return (
    <form method="post" {...form}>
      <input type="hidden" name="csrf" value={token} />
      {children}
    </form>
  )
}

type ChoiceProps = Parent & { name: string; value: string; checked: boolean; hint?: ComponentChildren }

function Choice({ children, hint, ...input }: ChoiceProps & { type: 'checkbox' | 'radio'; required?: boolean }): VNode {
  return (
    <label class="choice">
      <input {...(input as { type: 'checkbox' })} />
      <span>
        {children} {hint && <small>{hint}</small>}
      </span>
    </label>
  )
}

export function Checkbox(props: ChoiceProps): VNode {
  return <Choice type="checkbox" {...props} />
}

export function Radio(props: ChoiceProps & { required?: boolean }): VNode {
  return <Choice type="radio" {...props} />
}

/** Text to paste elsewhere. `label` tells a screen reader what the button copies. */
export function Copyable({ text, label }: { text: string; label: string }): VNode {
  return (
    <div class="copyable">
      <code>{text}</code>
      <button type="button" hidden>
        <span aria-live="polite">Copy</span>
        <span class="unseen"> {label}</span>
      </button>
    </div>
  )
}
