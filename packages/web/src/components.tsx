import type { ComponentChildren, VNode } from 'preact'

interface Parent {
  readonly children?: ComponentChildren
}

/** A form that posts with the visitor's form token, to this very page unless `action` is set. */
export function Form({ token, action, children }: Parent & { token: string; action?: string }): VNode {
  return (
    <form method="post" action={action}>
      <input type="hidden" name="csrf" value={token} />
      {children}
    </form>
  )
}

export function Notice({ children }: Parent): VNode {
  return (
    <p class="notice" role="alert">
      {children}
    </p>
  )
}

export function Checkbox({ children, ...input }: Parent & { name: string; value: string; checked: boolean }): VNode {
  return (
    <label class="choice">
      <input type="checkbox" {...input} />
      <span>{children}</span>
    </label>
  )
}

export function Time({ value }: { value: Date }): VNode {
  const iso = value.toISOString()
  return <time dateTime={iso}>{`${iso.slice(0, 10)} ${iso.slice(11, 16)} UTC`}</time>
}
