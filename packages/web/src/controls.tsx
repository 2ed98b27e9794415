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

interface Field {
  readonly label: string
  readonly name: string
  /** Brings back a form that was not acted on. */
  readonly typed?: URLSearchParams | undefined
}

export function TextField({ label, typed, ...input }: Field & { required?: boolean; maxLength?: number }): VNode {
  return (
    <label class="field">
      {label}
      <input {...input} autocomplete="off" value={typed?.get(input.name) ?? ''} />
    </label>
  )
}

/** `of` has each option's text by its value. */
export function SelectField(props: Field & { of: Record<string, string>; usual: string }): VNode {
  const { label, name, typed, of, usual } = props
  return (
    <label class="field">
      {label}
      <select name={name}>
        {Object.entries(of).map(([value, text]) => (
          <option value={value} selected={value === (typed?.get(name) ?? usual)}>
            {text}
          </option>
        ))}
      </select>
    </label>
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
