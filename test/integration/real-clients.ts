const BOTH = ['authorization_code', 'refresh_token']
const PUBLIC = { grant_types: BOTH, response_types: ['code'], token_endpoint_auth_method: 'none' }

/** What each client sends to `/register`, and the redirect that it then asks for if that is not its first. */
export const REAL_CLIENTS: Record<
  string,
  { body: Record<string, unknown> & { redirect_uris: string[] }; redirect?: string }
> = {
  'Claude.ai': {
    body: {
      ...PUBLIC,
      redirect_uris: ['https://claude.ai/api/mcp/auth_callback'],
      token_endpoint_auth_method: 'client_secret_post',
      scope: 'claudeai',
    },
  },
  'Claude Code': {
    body: { ...PUBLIC, redirect_uris: ['http://localhost:54212/callback'] },
    redirect: 'http://localhost:61877/callback',
  },
  ChatGPT: { body: { ...PUBLIC, redirect_uris: ['https://chatgpt.com/connector_platform_oauth_redirect'] } },
  Codex: { body: { ...PUBLIC, redirect_uris: ['http://127.0.0.1:41733/callback/Xq3-v_9TkLmA'] } },
  Cursor: {
    body: {
      ...PUBLIC,
      application_type: 'web',
      redirect_uris: [
        'cursor://anysphere.cursor-mcp/oauth/callback',
        'https://www.cursor.com/agents/mcp/oauth/callback',
        'http://localhost:8787/callback',
      ],
    },
  },
  'VS Code': {
    body: {
      ...PUBLIC,
      grant_types: [...BOTH, 'urn:ietf:params:oauth:grant-type:device_code'],
      redirect_uris: [
        'https://vscode.dev/redirect',
        'http://127.0.0.1/',
        'http://127.0.0.1:33418/',
        'http://localhost/',
        'http://localhost:33418/',
      ],
    },
    redirect: 'http://127.0.0.1:59656/',
  },
  'Gemini CLI': { body: { ...PUBLIC, redirect_uris: ['http://localhost:7777/oauth/callback'], scope: '' } },
  Zed: { body: { ...PUBLIC, grant_types: ['authorization_code'], redirect_uris: ['http://127.0.0.1:40123/callback'] } },
  opencode: { body: { ...PUBLIC, redirect_uris: ['http://127.0.0.1:19876/mcp/oauth/callback'] } },
}
