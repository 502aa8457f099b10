// Counters, and the faces of dice.

#import "parts.typ": *
#import "card.typ": centred

#let counter-side = 20mm

#let mark(words, size, width) = squeezed(text(size: size, weight: "bold", top-edge: "bounds", bottom-edge: "bounds", words), width)

// It may be cut out square or round.
#let counter-face(face) = box(width: counter-side, height: counter-side, fill: ink, {
  let (colour, middle) = (rgb(face.colour), counter-side / 2)
  centred(middle, middle, circle(radius: 9mm, fill: colour, stroke: 0.3mm + tint(colour, 30%)))
  set text(fill: ink-on(colour))
  set par(leading: 0.25em)
  if face.image != "" {
    centred(middle, 7.4mm, box(radius: 1.5mm, clip: true, image(face.image, width: 10mm, height: 9mm, fit: "contain")))
  } else {
    let (x, width) = if face.numeral != "" and face.symbol != "" { (8mm, 8mm) } else { (middle, 12.5mm) }
    centred(x, 7.8mm, mark(if face.symbol == "" { face.numeral } else { face.symbol }, 22pt, width))
  }
  if face.numeral != "" and face.symbol != "" {
    centred(15.6mm, 8mm, circle(radius: 3.1mm, fill: parchment, stroke: 0.25mm + ink))
    centred(15.6mm, 8mm, text(ink, mark(face.numeral, 13pt, 4.8mm)))
  }
  centred(middle, 14.2mm, text(weight: "semibold", fitted(face.name, 13mm, 3.8mm, (7, 6, 5.5))))
  if face.points { place(polygon(fill: white, stroke: 0.15mm + ink, (middle, 0.4mm), (middle + 2.2mm, 3mm), (middle - 2.2mm, 3mm))) }
})

#let die-face(face, side) = box(width: side, height: side, fill: parchment, {
  set text(fill: deep(rgb(face.colour)))
  set par(leading: 0.25em)
  let y = side * if face.name == "" { 0.5 } else { 0.42 }
  if face.image != "" { centred(side / 2, y, image(face.image, width: side * 0.7, height: side * 0.55, fit: "contain")) }
  else { centred(side / 2, y, mark(face.symbol, side * 0.6, side * 0.76)) }
  centred(side / 2, side * 0.8, squeezed(text(size: side * 0.14, face.name), side * 0.84))
})
