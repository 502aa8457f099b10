// The whole kit. `pdf.py` has already decided what goes on each page that is to be cut up.

#import "parts.typ": *
#import "card.typ": back, card-height, card-width, front
#import "token.typ": counter-face, counter-side, die-face

#let kit = json("data.json")
#let has-cutting = (kit.cards, kit.counters, kit.mats, kit.dice).any(each => each != ())
#let (page-width, page-height) = (kit.paper.at(0) * 1mm, kit.paper.at(1) * 1mm)
#let (side-margin, gutter, accent) = (15mm, 7mm, rgb("#7a4a2b"))
#let text-width = page-width - 2 * side-margin
#let column-width = (text-width - gutter) / 2

#set document(title: kit.title, date: none)
#show: house-style
#set text(10pt)
#set page(width: page-width, height: page-height, margin: (x: side-margin, y: 16mm), footer: context {
  set text(8pt, faint)
  grid(columns: (1fr, auto), squeezed(kit.title, text-width * 0.8), str(here().page()))
})
#show heading: set text(fill: deep(accent))
#show heading.where(level: 1): set text(19pt)
#show heading.where(level: 2): it => block(width: 100%, above: 1.3em, below: 0.7em, sticky: true, inset: (bottom: 1.4mm), stroke: (bottom: 0.3mm + accent), text(13pt, it.body))

#let bookmark(title) = place(hide(heading(title)))
#let small(words) = text(7.5pt, faint, weight: "regular", words)

// The cover

#block(width: 100%, inset: 10mm, radius: 3mm, fill: shade(accent, 45%), {
  set text(rgb("#f3e6c4"))
  set par(leading: 0.35em)
  text(weight: "bold", fitted(kit.title, text-width - 20mm, 40mm, (32, 26, 20, 14)))
  block(above: 6mm, text(13pt, smallcaps(if kit.notes == () { if has-cutting [A kit to print and play] else [The rules] } else [What to change])))
})

#if kit.notes != () [
  == What to change
  #list(..kit.notes)
]

== In this kit
#grid(columns: (1fr, 1fr), column-gutter: gutter, list(..kit.contents), outline(title: none, depth: 1))

#if has-cutting [
  == How to make it
  - Print at 100%, on both sides, turning on the long edge. Boards and dice have a blank page behind them.
  - With a one-sided printer, print the odd pages, turn the stack over, and print the even ones.
  - Cut along the marks. Cards are 63 × 88 mm, to fit standard sleeves.
  - A card marked “2 of 2” is kept beside the table, and is never shuffled in.
  - Trim the pieces of a board to their corner marks, and tape them edge to edge.

  #block(above: 8mm, breakable: false, stack(
    spacing: 1.5mm, rect(width: 100mm, height: 2mm, fill: ink), small[This bar is 100 mm long if the scale is right.],
  ))
]

#small[What is marked † or “stand-in” was invented in place of the published game’s own.]

// The reference, the scenarios and the record sheet

#let flowing(entry, width) = context blocks(entry.blocks, accent, width)

#if kit.reference != () {
  pagebreak(weak: true)
  heading[Rules reference]
  emph[“You” is whoever carries out the card or the action.]
  v(2mm)
  set text(9pt)
  columns(2, gutter: gutter, for (title, entries) in kit.reference {
    heading(level: 2, title)
    for entry in entries {
      block(above: 1.25em, below: 0.65em, sticky: true, text(9.5pt, strong(entry.title)) + " " + small(entry.aside))
      flowing(entry, column-width)
    }
  })
}

#let board-of(board, width, height) = block(width: width, above: 4mm, breakable: false, align(center, {
  if board.name != "" { block(below: 2mm, strong(board.name)) }
  diagram(board, width, height, 13mm)
}))

#let legend(entries, across) = text(8.5pt, grid(
  columns: (9mm, 1fr) * across, column-gutter: 2mm, row-gutter: 1.2mm, align: (center + horizon, horizon) * across,
  ..entries.map(((sample, meaning)) => (diagram(sample, 9mm, 6.5mm, 9mm), meaning)).flatten(),
))

// Typst fills one column before the next, so the text is halved here, between two paragraphs.
#let balanced(parts) = context {
  let heights = parts.map(part => measure(blocks((part,), accent, column-width), width: column-width).height + 0.7 * text.size)
  let (half, above, best, cut) = (heights.sum() / 2, 0pt, none, parts.len())
  for (at, part) in parts.enumerate() {
    let cost = calc.abs(above - half) + 8mm * part.at("depth", default: 0)
    if at > 0 and (best == none or cost < best) { (best, cut) = (cost, at) }
    above += heights.at(at)
  }
  if half > page-height * 0.7 { blocks(parts, accent, text-width) } else {
    grid(columns: (column-width,) * 2, column-gutter: gutter, ..(parts.slice(0, cut), parts.slice(cut)).map(each => blocks(each, accent, column-width)))
  }
}

#let sheet-in(sheet, size, map-height) = {
  block(width: 100%, below: 4mm, inset: 3.5mm, radius: 1.5mm, fill: tint(accent, 16%), sticky: true, {
    show heading.where(level: 2): it => block(below: 2.5mm, text(18pt, it.body))
    heading(level: 2, sheet.title)
    small(sheet.aside)
  })
  if sheet.image != "" { align(center, image(sheet.image, width: text-width, height: 45mm, fit: "contain")) }
  let wide = sheet.boards.map(board => board.width * calc.min(13mm, map-height / board.height))
  if wide.len() == 1 and wide.first() < text-width - 60mm and sheet.legend.len() in range(1, 20) {
    grid(columns: (wide.first(), 1fr), column-gutter: 4mm, board-of(sheet.boards.first(), wide.first(), map-height), legend(sheet.legend, 1))
  } else {
    for board in sheet.boards { board-of(board, text-width, map-height) }
    if sheet.legend != () { block(above: 4mm, legend(sheet.legend, 3)) }
  }
  set text(size)
  if sheet.blocks != () { block(above: 5mm, balanced(sheet.blocks)) }
}

#for (at, sheet) in kit.sheets.enumerate() {
  if at == 0 or sheet.boards != () or kit.sheets.at(at - 1).boards != () { pagebreak(weak: true) }
  if at == 0 { bookmark[Scenarios] }
  context {
    let tries = ((10pt, 110mm), (9pt, 95mm), (8pt, 80mm)).map(each => sheet-in(sheet, ..each))
    let whole = tries.find(each => measure(each, width: text-width).height <= page-height - 33mm)
    block(width: 100%, above: 9mm, breakable: whole == none, if whole == none { tries.at(1) } else { whole })
  }
}

#if kit.records != () {
  pagebreak(weak: true)
  heading[Record sheet]
  emph[Keep these in pencil, or with spare tokens.]
  set text(8.5pt)
  columns(2, gutter: gutter, for entry in kit.records {
    block(above: 1.5em, below: 0.7em, sticky: true, text(10pt, strong(entry.title)))
    rows(entry.blocks.first(), accent, column-width, tall: true)
  })
}

// Pages to cut up. Each starts on the front of a sheet of paper.

#if has-cutting {
  set page(footer: none)
  pagebreak(weak: true, to: "odd")
}
#set page(margin: 0mm, footer: none)

#let hair = 0.15mm + black

// The grid is centred, so that its mirror image on the back lies right behind it.
#let imposed(cells, across, down, width, height, is-back) = {
  let (x, y) = ((page-width - across * width) / 2, (page-height - down * height) / 2)
  let (used-across, used-down) = (calc.min(across, cells.len()), calc.ceil(cells.len() / across))
  for (at, cell) in cells.enumerate() {
    let column = calc.rem(at, across)
    if is-back { column = across - 1 - column }
    place(dx: x + column * width, dy: y + calc.quo(at, across) * height, cell)
  }
  if not is-back {
    for column in range(used-across + 1) {
      for top in (y - 3.5mm, y + used-down * height + 0.5mm) { place(line(start: (x + column * width, top), length: 3mm, angle: 90deg, stroke: hair)) }
    }
    for row in range(used-down + 1) {
      for left in (x - 3.5mm, x + used-across * width + 0.5mm) { place(line(start: (left, y + row * height), length: 3mm, stroke: hair)) }
    }
  }
}

#let duplex(title, pairs, across, down, width, height) = for (at, chunk) in pairs.chunks(across * down).enumerate() {
  page(if at == 0 { bookmark(title) } + imposed(chunk.map(pair => pair.first()), across, down, width, height, false))
  page(imposed(chunk.map(pair => pair.last()), across, down, width, height, true))
}

#let (fronts, backs) = (kit.faces.map(front), kit.decks.map(back))
#duplex([Cards], kit.cards.map(((face, deck)) => (fronts.at(face), backs.at(deck))), 3, 3, card-width, card-height)
#duplex([Counters], kit.counters.map(sides => sides.map(counter-face)), 9, 12, counter-side, counter-side)

#for (at, pieces) in kit.mats.enumerate() {
  page({
    if at == 0 { bookmark[Boards] }
    for piece in pieces {
      let (x, y, width, height) = piece.box.map(each => each * 1mm)
      let picture = image(piece.file, width: if piece.turned { height } else { width })
      place(dx: x, dy: y, box(width: width, height: height, clip: true, if piece.turned { rotate(90deg, reflow: true, picture) } else { picture }))
      place(dx: x + 1mm, dy: y - 3.6mm, squeezed(small(piece.caption), calc.max(width, 20mm) - 2mm))
      for (u, out) in ((x, -1), (x + width, 1)) {
        for (v, down) in ((y, -1), (y + height, 1)) {
          place(line(start: (u + out * 0.4mm, v), end: (u + out * 2mm, v), stroke: hair))
          place(line(start: (u, v + down * 0.4mm), end: (u, v + down * 2mm), stroke: hair))
        }
      }
    }
  })
  page[]
}

// A cross of six faces, with a tab on one of each two edges that meet.
#let net(die) = {
  let (side, tab) = (16mm, 4mm)
  let spots = ((0, 1), (1, 0), (1, 1), (3, 1), (1, 2), (2, 1))
  let tabs = ((0, 1, 0), (0, 1, 2), (2, 1, 0), (2, 1, 2), (3, 1, 0), (3, 1, 1), (3, 1, 2))
  box(width: 4 * side + 2 * tab, height: 3 * side + 7mm, {
    for (column, row, quarters) in tabs {
      let flap = polygon(stroke: hair, fill: luma(92%), (0mm, 0mm), (tab, -tab), (side - tab, -tab), (side, 0mm))
      place(dx: column * side, dy: row * side, rotate(quarters * 90deg, box(width: side, height: side, place(flap))))
    }
    for ((column, row), face) in spots.zip(die.faces) {
      place(dx: column * side, dy: row * side, die-face(face, side))
      place(dx: column * side, dy: row * side, rect(width: side, height: side, stroke: hair))
    }
    place(dy: 3 * side + 2mm, squeezed(small(die.title), 4 * side))
  })
}

#for (at, chunk) in kit.dice.chunks(8).enumerate() {
  page(margin: (x: side-margin, y: 12mm), {
    if at == 0 { bookmark[Dice] }
    [Cut round each die, fold it along its lines and glue the grey tabs inside. Or stick the faces on a blank 16 mm die.]
    block(above: 8mm, grid(columns: (1fr, 1fr), row-gutter: 4mm, ..chunk.map(net)))
  })
  page[]
}
