language-name = English
lives-left = { $count ->
    [one] One life left
   *[other] { $count } lives left
}
