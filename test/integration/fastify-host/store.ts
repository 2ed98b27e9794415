/** The data of the app in docs/guides/fastify.md. Tests change the maps directly. */
export const store = {
  users: new Map([
    ['1', { name: 'Board owner', email: 'owner@example.com' }],
    ['2', { name: 'Board guest', email: 'guest@example.com' }],
  ]),
  boards: new Map([
    ['launch', { name: 'Launch', createdAt: new Date(1), open: ['Write the post'], done: ['Pick a date'] }],
    ['hiring', { name: 'Hiring', createdAt: new Date(2), open: ['Read applications'], done: [] }],
  ]),
  seats: new Map<string, { id: string; role: 'viewer' | 'member' | 'owner' }>([
    ['launch 1', { id: 'a', role: 'owner' }],
    ['launch 2', { id: 'b', role: 'viewer' }],
    ['hiring 1', { id: 'c', role: 'owner' }],
  ]),

  user: async (id: string) => store.users.get(id),
  board: async (id: string) => store.boards.get(id),
  seat: async (board: string, user: string) => store.seats.get(`${board} ${user}`),
  cardTitles: async (board: string, state: 'open' | 'done') => store.boards.get(board)?.[state] ?? [],

  async boardIdsOf(user: string, after: string | undefined, limit: number) {
    const own = [...store.boards.keys()].filter((id) => id > (after ?? '') && store.seats.has(`${id} ${user}`))
    return own.sort().slice(0, limit)
  },

  async userIdOfSession(session: string | undefined) {
    if (session === 'broken') throw new Error('The session store is down.')
    if (session === 'stuck') await new Promise(() => {})
    return session
  },
}
