-- A role for each service. Run it once as an administrator, in Roomkey's database, before the first start:
--
--   ROOMKEY_AUTH_DB_PASSWORD=… ROOMKEY_MCP_DB_PASSWORD=… psql -d roomkey -f roles.sql
--
-- It needs psql 15. For other role names, add -v auth=NAME -v mcp=NAME.
\set ON_ERROR_STOP on
\if :{?auth} \else \set auth roomkey_auth \endif
\if :{?mcp} \else \set mcp roomkey_mcp \endif
\getenv auth_password ROOMKEY_AUTH_DB_PASSWORD
\getenv mcp_password ROOMKEY_MCP_DB_PASSWORD
\if :{?auth_password} \else \set auth_password '' \endif
\if :{?mcp_password} \else \set mcp_password '' \endif
select '' in (:'auth_password', :'mcp_password') as unset \gset
\if :unset
  do $$ begin raise 'Set ROOMKEY_AUTH_DB_PASSWORD and ROOMKEY_MCP_DB_PASSWORD.'; end $$;
\endif

begin;

create role :"auth" login password :'auth_password';
create role :"mcp" login password :'mcp_password';
-- An administrator that is no superuser, as on a managed Postgres, can give a schema only to a role that it is in.
grant :"auth", :"mcp" to current_user;
grant connect on database :"DBNAME" to :"auth", :"mcp";

-- Whoever can add a function to `public` can have apps/auth run it. Before Postgres 15, everybody could.
select exists (
  select from pg_namespace where nspname = 'public' and has_schema_privilege(:'mcp', oid, 'create')
) as open_schema \gset
\if :open_schema
  do $$ begin
    raise 'Any role can create objects in the schema public. First run: revoke create on schema public from public;';
  end $$;
\endif

-- apps/auth owns the tables and migrates them. The migrations give the owner of roomkey_queue the few rights that
-- apps/mcp needs, so an upgrade has no step here.
create schema roomkey authorization :"auth";

-- graphile-worker works only for the owner of its schema. Finding this table, it does not try to create the schema,
-- for which apps/mcp would need the right to create any.
create schema roomkey_queue authorization :"mcp"
  create table migrations (id integer primary key, ts timestamptz not null default now(), breaking boolean not null default false);

commit;
