import type { Migration } from '../migration.js'

/** As `leave_answer`, but it tells whether the grant had room, so that no replica waits for a letter that was dropped. */
export const letters: Migration = {
  name: '011-letters',
  sql: `
    create function roomkey.leave_letter(of_id uuid, of_grant uuid, letter text, at timestamptz, most integer)
    returns boolean language plpgsql strict security definer set search_path = '' as $$
    begin
      if (select count(*) from roomkey.answers where grant_id = of_grant) >= most then return false; end if;
      insert into roomkey.answers values (of_id, of_grant, letter, at + interval '30 seconds') on conflict do nothing;
      return true;
    end $$;
    revoke all on function roomkey.leave_letter from public;
  `,
  mcpRights: ['execute on function roomkey.leave_letter'],
}
