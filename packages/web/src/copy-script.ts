/** The pages' only script. It shows each Copy button; without it, one click still selects the whole text. */
export const COPY_SCRIPT = `
for (const button of document.querySelectorAll('.copyable button')) {
  const text = button.previousElementSibling
  const label = button.firstElementChild
  button.hidden = false
  button.onclick = async () => {
    try {
      await navigator.clipboard.writeText(text.textContent)
      label.textContent = 'Copied'
    } catch {
      getSelection().selectAllChildren(text)
      label.textContent = 'Selected'
    }
    setTimeout(() => { label.textContent = 'Copy' }, 2000)
  }
}`
