import { Copyable, clientSetups } from '@roomkey/web'
import type { VNode } from 'preact'

/** A resource's URL, and how to give it to each AI client. `name` comes from `serverName`. */
export function ClientInstructions({ name, url }: { name: string; url: string }): VNode {
  return (
    <>
      <Copyable text={url} label="the URL" />
      <div class="accordion">
        {clientSetups(name, url).map(({ client, steps, command, installUrl, config }) => (
          <details name={name}>
            <summary>{client}</summary>
            <div class="stack">
              <p>{steps}</p>
              {installUrl && (
                <p>
                  <a class="button primary" href={installUrl}>
                    Add to {client}
                  </a>
                </p>
              )}
              {command && <Copyable text={command} label={`the command for ${client}`} />}
              {config && <Copyable text={config} label={`the settings for ${client}`} />}
            </div>
          </details>
        ))}
      </div>
    </>
  )
}
