-- rpc.lua with a pause before each request, as from clients that think between calls.
dofile("rpc.lua")

function delay()
  return math.random(5, 25)
end
