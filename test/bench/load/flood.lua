-- rpc.lua from a caller that is past its rate limit, where a 429 is also a right reply.
dofile("rpc.lua")

local admitted = response

function response(status, headers, body)
  if status ~= 429 then return admitted(status, headers, body) end
  kept[1] = "limited"
  check(true)
end
