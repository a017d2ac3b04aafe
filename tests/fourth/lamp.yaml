title: The Last Lamp
rules: lantern
lost: dark
scenes:
  post:
    text: One lamp is left on the quay.
    choices:
      - choice: Strike a light
        check: spark
        outcomes:
          success:
            text: It takes.
            goto: lit
          blaze: It goes up like a sunrise.
          failure: You have ${oil} left.
  lit: {ending: victory, text: A boat turns for home.}
  dark: {ending: defeat, text: The tide comes in unwatched.}
