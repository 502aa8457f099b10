// A card's front and back, and how its text is fitted.

#import "parts.typ": *

#let (card-width, card-height) = (63mm, 88mm)
#let (frame, margin) = (3mm, 2.2mm)
#let panel = card-width - 2 * frame
#let measure-width = panel - 2 * margin
#let (band, ribbon, foot, gap) = (9.5mm, 5mm, 4mm, 2.2mm)
// For the picture and the text together.
#let room = card-height - 2 * frame - band - ribbon - foot - gap - 1mm
#let sizes = (12, 10.5, 9.5, 9, 8.5, 8, 7.5, 7, 6.5, 6)

#let body(card, parts, size) = {
  set text(size: size * 1pt)
  context block(width: measure-width, blocks(parts, rgb(card.colour), measure-width))
}

// What a block may be cut between: its words, or the rows under its heading.
#let units(part) = if part.sort == "text" {
  part.words.matches(regex("[^\\s\u{200b}]*[\\s\u{200b}]*")).map(found => found.text).filter(each => each != "")
} else if part.sort == "rows" { part.rows.filter(row => not row.heading) } else { (part,) }

#let piece(part, all, start, end) = if part.sort == "text" {
  let words = all.slice(start, end).sum(default: "").trim()
  part + (words: words, label: if start == 0 { part.label } else { "" }, marked: part.marked and end == all.len())
} else if part.sort == "rows" {
  part + (rows: part.rows.filter(row => row.heading) + all.slice(start, end))
} else { part }

// The blocks in the smallest type, over as many cards as they need.
#let spread(card, fits) = {
  let (done, current) = ((), ())
  for part in card.blocks {
    if not fits(current + (part,)) and current != () and fits((part,)) {
      // A heading goes with what it heads.
      let follows = current.len() > 1 and current.last().at("words", default: none) == "" and fits((current.last(), part))
      let moved = if follows { (current.pop(),) } else { () }
      done.push(current)
      current = moved
    }
    if fits(current + (part,)) {
      current.push(part)
      continue
    }
    let (all, start) = (units(part), 0)
    while start < all.len() {
      let (low, high) = (start, calc.min(all.len(), start + 2000))
      while low < high {
        let middle = calc.div-euclid(low + high + 1, 2)
        if fits(current + (piece(part, all, start, middle),)) { low = middle } else { high = middle - 1 }
      }
      if low == start and current == () { low += 1 }
      if low > start { current.push(piece(part, all, start, low)) }
      start = low
      if start < all.len() {
        done.push(current)
        current = ()
      }
    }
  }
  done + (current,)
}

// Each face's blocks, size of type and height of picture. An author's image outranks large type; an emblem doesn't.
#let fit(card) = {
  let spare(parts, size) = room - measure(body(card, parts, size)).height
  let pictured = if card.image != "" { ((24mm, 8, 10.5), (15mm, 6, 8)) } else { ((22mm, 9, 10.5), (12mm, 8, 9)) }
  for (art, least, most) in ((36mm, 12, 12), ..pictured, (0mm, 6, 9)) {
    let size = sizes.find(size => least <= size and size <= most and spare(card.blocks, size) >= art)
    if size != none {
      let height = if art > 0mm { calc.max(art, calc.min(spare(card.blocks, size) - 2mm, 42mm)) } else { 0mm }
      return ((blocks: card.blocks, size: size, art: height.mm()),)
    }
  }
  let largest(parts) = sizes.find(size => size == sizes.last() or (size <= 9 and spare(parts, size) >= 0mm))
  spread(card, parts => spare(parts, sizes.last()) >= 0mm).map(parts => (blocks: parts, size: largest(parts), art: 0))
}

#let around(x, y, radius, angle) = (x + radius * calc.sin(angle), y - radius * calc.cos(angle))
#let centred(x, y, body) = place(top + left, dx: x - 50mm, dy: y - 50mm, box(width: 100mm, height: 100mm, align(center + horizon, body)))

#let star(x, y, points, outer, inner, ..style) = place(polygon(
  ..style, ..range(2 * points).map(at => around(x, y, if calc.even(at) { outer } else { inner }, at * 180deg / points)),
))

// Stands in for a picture. The card's title decides which of four patterns it has, and varies that.
#let backdrop(seed, colour, width, height) = {
  let motif = calc.rem(seed, 4)
  let (x, y) = (width / 2, height / 2)
  let wash = deep(colour).transparentize(86%)
  if motif == 0 {
    let rays = 12 + calc.rem(seed, 9)
    for at in range(rays) {
      place(polygon(fill: wash, (x, y), ..(-0.25, 0.25).map(side => around(x, y, 70mm, (at + side) * 360deg / rays))))
    }
  } else if motif == 1 {
    for ridge in range(4) {
      let top(at) = height * (0.2 + 0.17 * ridge + 0.22 * calc.abs(calc.sin(calc.rem(seed, 97) + 2.1 * at * (ridge + 1.3))))
      place(polygon(fill: wash, (0mm, height), ..range(9).map(at => (width * at / 8, top(at))), (width, height)))
    }
  } else if motif == 2 {
    for ring in range(1, 7) { star(x, y, 6 + calc.rem(seed, 5), 8mm * ring, 6mm * ring, fill: deep(colour).transparentize(92%)) }
  } else {
    for wave in range(5) {
      let top(at) = height * (0.14 + 0.18 * wave) + 1.6mm * calc.sin(calc.rem(seed, 89) + 1.7 * wave + at * 0.33)
      place(polygon(fill: deep(colour).transparentize(89%), (0mm, height), ..range(49).map(at => (width * at / 48, top(at))), (width, height)))
    }
  }
}

#let art(card, height) = box(width: panel, height: height, clip: true, fill: tint(rgb(card.colour), 24%), {
  let colour = rgb(card.colour)
  if card.image != "" { image(card.image, width: panel, height: height, fit: "contain") } else {
    backdrop(card.seed, colour, panel, height)
    let radius = calc.min(height * 0.36, 12mm)
    star(panel / 2, height / 2, 16, radius * 1.22, radius * 1.08, fill: deep(colour))
    centred(panel / 2, height / 2, circle(radius: radius, fill: parchment, stroke: 0.35mm + tint(colour, 55%)))
    centred(panel / 2, height / 2, squeezed(
      text(size: radius * 1.35, fill: deep(colour), weight: "bold", top-edge: "bounds", bottom-edge: "bounds", card.emblem),
      radius * 1.45,
    ))
  }
})

// A card's only number goes beside its title, where it shows in a fanned hand.
#let corner(figure, colour) = box(width: 11mm, height: band - 1.6mm, radius: 1.2mm, fill: parchment, align(center + horizon, {
  set text(fill: deep(colour))
  stack(spacing: 0.9mm, squeezed(text(13pt, figure.value + dagger(figure)), 10mm), squeezed(text(6pt, figure.label), 10mm))
}))

#let front(card) = {
  let colour = rgb(card.colour)
  let (rules, flavour) = (card.blocks, ())
  while rules.len() > 1 and rules.last().at("style", default: "") == "flavour" { flavour.insert(0, rules.pop()) }
  let strip(height, fill, body) = block(width: panel, height: height, fill: fill, inset: (x: margin), align(horizon, body))
  box(width: card-width, height: card-height, fill: ink, inset: frame, block(
    width: panel, height: card-height - 2 * frame, radius: 1.8mm, clip: true, fill: parchment,
    stack(
      strip(band, colour, {
        set text(fill: ink-on(colour), weight: "bold")
        set par(leading: 0.3em)
        let width = measure-width - if card.corner != none { 11mm } else { 0mm }
        fitted(card.title, width, band - 2mm, (14, 12, 11, 10, 9, 8, 7))
        if card.corner != none { place(right + horizon, dx: 1.2mm, corner(card.corner, colour)) }
      }),
      if card.art > 0 { art(card, card.art * 1mm) },
      strip(ribbon, tint(colour, if is-light(colour) { 45% } else { 36% }), {
        squeezed(text(8pt, weight: "semibold", smallcaps(card.subtitle)), measure-width)
      }),
      block(width: panel, height: room + gap + 1mm - card.art * 1mm, inset: (x: margin, top: gap, bottom: 1mm), {
        place(top, body(card, rules, card.size))
        if flavour != () { place(bottom, body(card, flavour, card.size)) }
      }),
      strip(foot, none, text(5.5pt, faint, grid(
        columns: (1fr, auto), squeezed(card.source, measure-width * 0.55), card.footnote,
      ))),
    ),
  ))
}

// Plain for 4 mm from its edge, since a printer never lays the two sides exactly on each other.
#let back(deck) = {
  let (colour, gilt) = (rgb(deck.colour), rgb("#e6cf94"))
  let (width, height) = (card-width - 8mm, card-height - 8mm)
  box(width: card-width, height: card-height, fill: ink, inset: 4mm, box(
    width: width, height: height, radius: 2mm, clip: true, fill: colour, stroke: 0.4mm + gilt,
    {
      let (x, y) = (width / 2, height / 2)
      for ring in range(1, 7) { star(x, y, 8, 10mm * ring + 6mm, 7.6mm * ring + 4.6mm, fill: white.transparentize(96%), stroke: 0.12mm + gilt.transparentize(55%)) }
      star(x, y, 24, 21.5mm, 20mm, fill: gilt)
      centred(x, y, circle(radius: 19mm, fill: shade(colour, 35%)))
      centred(x, y, circle(radius: 17.8mm, stroke: 0.2mm + gilt))
      set text(fill: gilt)
      set par(leading: 0.35em)
      centred(x, y, text(weight: "bold", fitted(deck.name, 30mm, 16mm, (17, 15, 13, 11, 9, 7))))
      centred(x, height - 9mm, smallcaps(fitted(deck.game, 46mm, 10mm, (11, 9, 7))))
    },
  ))
}
