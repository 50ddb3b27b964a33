# shellcheck shell=bash
# The bot's part of tools/test. It needs the binaries built, and keeps two cores busy.
# The bot builds an optimised library of the game, which plays about three times as fast.

bot() {
  HOTSPLICE_CHECKOUT=${checkout:?} "${target:?}/debug/hotsplice-bot" playthrough "$@"
}

# One run shows that every find can be had, that reloading changes nothing, and that the shipped game agrees.
play_everything() {
  local replay=$target/playthrough/full.replay said ending
  said=$(bot --full --reload-every 5 --record "$replay") || { echo "$said"; return 1; }
  echo "$said"
  ending=$("$target/debug/hotsplice" --replay "$replay" --headless | tail -n 1)
  grep -qxF "$ending" <<<"$said" || { echo "the shipped game ends the replay on: $ending"; return 1; }
  bot /gate_
}

playthroughs() {
  local failed=0 other
  mkdir -p "$target/playthrough"
  play_everything >"$target/playthrough/full.log" 2>&1 &
  other=$!
  bot --quit-at-checkpoints || failed=1
  bot express_line/fight pump_hall/fight line_shed/fight crown/fight --unhurt || failed=1
  bot --players 2 --online --lag-ms 100 --loss-percent 5 rooftops || failed=1
  bot --side-legs || failed=1
  bot --random 20 || failed=1
  bot --random 600 arena || failed=1
  wait "$other" || failed=1
  cat "$target/playthrough/full.log"
  return "$failed"
}
