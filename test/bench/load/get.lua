-- Sends one GET again and again. The input's lines: the text that each reply must contain, the path, and one header.
dofile("report.lua")

local expected, prepared

function init()
  expected = io.read()
  local path = io.read()
  local name, value = io.read():match("^([^:]+): (.*)$")
  prepared = wrk.format("GET", path, { [name] = value })
end

function request()
  return prepared
end

function response(status, _, body)
  check(status == 200 and body:find(expected, 1, true), status, body)
end
