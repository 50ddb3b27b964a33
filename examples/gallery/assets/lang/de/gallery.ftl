### Model-translated, and not reviewed. The comment above each message is the English that it was translated from.

# en: English
language-name = Deutsch
# en: { $count -> [one] One life left *[other] { $count } lives left }
lives-left = { $count ->
    [one] Noch ein Leben
   *[other] Noch { $count } Leben
}
