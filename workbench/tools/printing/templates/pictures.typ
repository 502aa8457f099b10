// The images of a Tabletop Simulator save, one to a page.

#import "parts.typ": *
#import "card.typ": back, card-height, card-width, centred, front
#import "token.typ": counter-face, counter-side, die-face

#show: house-style
#set page(margin: 0mm, fill: ink)

#for picture in json("data.json") {
  if picture.sort == "sheet" {
    page(width: picture.across * card-width, height: picture.down * card-height, grid(columns: picture.across, ..picture.faces.map(front)))
  } else if picture.sort == "back" {
    page(width: card-width, height: card-height, back(picture))
  } else if picture.sort == "counter" {
    page(width: 2 * counter-side, height: 2 * counter-side, scale(200%, reflow: true, counter-face(picture)))
  } else if picture.sort == "board" {
    let side = picture.side * 1mm
    page(width: side, height: side, fill: rgb("#e9e1cd"), image(picture.file, width: side, height: side, fit: "contain"))
  } else if picture.sort == "die" {
    // The program's template has three rows of three cells. The top row is unused, and 1 and 6 are upside down.
    let cell = 40mm
    page(width: 3 * cell, height: 3 * cell, fill: parchment, for (at, number) in (2, 4, 5, 1, 3, 6).enumerate() {
      let face = rotate(if number in (1, 6) { 180deg } else { 0deg }, die-face(picture.faces.at(number - 1), 0.85 * cell))
      centred((calc.rem(at, 3) + 0.5) * cell, (calc.quo(at, 3) + 1.5) * cell, face)
    })
  } else {
    page(width: 44mm, height: 26mm, fill: rgb("#3c5a4a"))[]
  }
}
