### Model-translated, and not reviewed. The comment above each message is the English that it was translated from.

# en: English
language-name = Polski
# en: { $count -> [one] One life left *[other] { $count } lives left }
lives-left = { $count ->
    [one] Zostało jedno życie
    [few] Zostały { $count } życia
   *[many] Zostało { $count } żyć
}
