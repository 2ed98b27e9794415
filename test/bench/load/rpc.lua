-- http.lua for JSON-RPC. A request's id is its line number, which ties each reply to its own expectation.
dofile("http.lua")

function is_right(status, body)
  local text = status == 200 and expected[tonumber(body:match('"id":(%d+)'))]
  return text and body:find(text, 1, true) and body:find('"result":', 1, true) and not body:find('"isError":true', 1, true)
end
