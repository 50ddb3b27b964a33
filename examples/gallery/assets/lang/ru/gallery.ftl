### Model-translated, and not reviewed. The comment above each message is the English that it was translated from.

# en: English
language-name = Русский
# en: { $count -> [one] One life left *[other] { $count } lives left }
lives-left = { $count ->
    [one] Осталась { $count } жизнь
    [few] Осталось { $count } жизни
   *[many] Осталось { $count } жизней
}
