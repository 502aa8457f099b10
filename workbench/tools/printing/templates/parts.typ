// Text, figures and tables, as cards and sheets share them. Authors' words arrive as strings, never as markup.

#let ink = rgb("#26231f")
#let faint = rgb("#544e44")
#let parchment = rgb("#fbf7ee")

#let house-style(body) = {
  set text(font: ("Libertinus Serif", "DejaVu Sans Mono"), fill: ink, hyphenate: false, overhang: false)
  set par(leading: 0.5em, spacing: 0.75em)
  body
}

#let tint(colour, share) = color.mix((colour, share), (parchment, 100% - share), space: rgb)
#let shade(colour, share) = color.mix((colour, share), (ink, 100% - share), space: rgb)
#let is-light(colour) = luma(colour).components().first() > 62%
#let ink-on(colour) = if is-light(colour) { ink } else { white }
// Dark enough to write with.
#let deep(colour) = shade(colour, if is-light(colour) { 40% } else { 80% })

// On one line, and made smaller if it is too wide.
#let squeezed(body, width) = context {
  let wanted = measure(body).width
  if wanted <= width { box(body) } else { box(scale(width / wanted * 100%, reflow: true, box(width: wanted + 0.1pt, body))) }
}

// In the largest of the sizes at which its words, wrapped, stay inside.
#let fitted(words, width, height, sizes) = context {
  let set-in(size) = text(size: size * 1pt, words)
  let longest = words.split().map(word => measure(text(size: 1pt, word)).width).fold(0pt, calc.max)
  let size = sizes.find(size => longest * size <= width and measure(set-in(size), width: width).height <= height)
  if size != none { box(width: width, set-in(size)) } else {
    let wide = calc.max(width, longest * sizes.last() + 0.1pt)
    let tall = measure(set-in(sizes.last()), width: wide).height
    box(scale(calc.min(width / wide, height / tall) * 100%, reflow: true, box(width: wide, set-in(sizes.last()))))
  }
}

#let dagger(part) = if part.marked { super(typographic: false, "†") }

#let paragraph(part, colour) = {
  let label = if part.label != "" {
    text(weight: "bold", fill: deep(colour), part.label + if part.words != "" { ": " })
  }
  let words = if part.style == "flavour" { text(size: 0.92em, fill: faint, emph(part.words)) } else { part.words }
  let leads = part.words == "" or part.words.ends-with(":")
  block(width: 100%, inset: (left: part.depth * 0.8em), spacing: 0.72em, sticky: leads, label + words + dagger(part))
}

#let figures(part, colour, width) = {
  let each = calc.min(width / part.figures.len(), 19mm)
  let one(figure) = stack(
    spacing: 1.1mm,
    box(width: 8mm, height: 8mm, radius: 4mm, fill: deep(colour), stroke: 0.5mm + tint(colour, 40%), align(
      center + horizon,
      squeezed(text(13pt, white, weight: "bold", figure.value + dagger(figure)), 6.4mm),
    )),
    {
      set text(weight: "semibold")
      set par(leading: 0.35em)
      fitted(figure.label, each - 1mm, 7mm, (7, 6))
    },
  )
  block(width: width, spacing: 0.8em, breakable: false, align(center, grid(
    columns: (each,) * part.figures.len(), align: center, ..part.figures.map(one),
  )))
}

// No column is narrower than its longest word. If they can't all have that, the type is smaller.
#let rows(part, colour, width, tall: false) = context {
  let padding = 0.7mm
  let columns = array.zip(..part.rows.map(row => row.cells))
  if part.rows.len() == 1 { columns = part.rows.first().cells.map(cell => (cell,)) }
  let widest(texts) = texts.dedup().map(each => measure(strong(each + "†")).width).fold(1pt, calc.max)
  let least = columns.map(cells => widest(cells.map(cell => cell.split()).flatten()))
  let most = columns.map(widest)
  let room = width - 2 * padding * columns.len()
  let share = calc.min(1, room / least.sum())
  let spare = room - share * least.sum()
  let wants = least.zip(most).map(((low, high)) => high - low)
  let given = calc.min(1, spare / (wants.sum() + 0.01pt))
  let left-over = (spare - given * wants.sum()) / columns.len()
  let line(row) = row.cells.enumerate().map(((at, cell)) => table.cell(
    fill: if row.heading { deep(colour) } else { auto },
    text(size: share * 1em, fill: if row.heading { white } else { ink }, weight: if row.heading or at == 0 { "bold" } else { "regular" }, cell + if at == 0 { dagger(row) }),
  ))
  let heads = part.rows.filter(row => row.heading)
  block(spacing: 0.8em, table(
    columns: least.zip(wants).map(((low, want)) => share * low + given * want + left-over + 2 * padding),
    inset: (x: padding, y: if tall { 2mm } else { 0.34em }),
    align: (x, _) => horizon + if x == 0 { left } else { center },
    stroke: if tall { 0.15mm + faint },
    fill: (_, y) => if calc.even(y) and not tall { tint(colour, 14%) },
    ..heads.map(row => table.header(..line(row))),
    ..part.rows.filter(row => not row.heading).map(line).flatten(),
  ))
}

#let diagram(part, width, height, most) = {
  let side = calc.min(most, width / part.width, height / part.height)
  image(part.file, width: side * part.width, height: side * part.height)
}

#let blocks(parts, colour, width) = for part in parts {
  if part.sort == "text" { paragraph(part, colour) }
  else if part.sort == "figures" { figures(part, colour, width) }
  else if part.sort == "rows" { rows(part, colour, width) }
  else { block(width: width, spacing: 0.8em, align(center, diagram(part, width, 3.6 * text.size * 2.6, 6mm))) }
}
