"""A board alone on a page, as `window.board`, which notes its picks in `window.picks`."""

import json

_MOUNT = """async ([options, view]) => {
  const { createBoard } = await import(new URL("web/board/board.js", location).href);
  const container = document.createElement("div");
  container.className = "page";
  document.querySelector("main").replaceChildren(container);
  window.board?.destroy();
  window.picks = [];
  window.board = await createBoard(container, { ...options, onPick: (pick) => picks.push(pick) });
  board.show(view);
}"""


def mount(page, mission, view=None, **options):
    if page.url == "about:blank":
        page.goto("#/no-page")
        page.get_by_role("alert").wait_for()
    page.evaluate(_MOUNT, [{"mission": mission, **options}, view])


_FOLLOW = """async (steps) => {
  const all = (selector, read) => [...document.querySelectorAll(`.board ${selector}`)].map(read);
  const drawn = () => ({
    pieces: all("[data-piece]", ({ dataset, parentNode: { dataset: place } }) =>
      [dataset.piece, dataset.unit, place.at ?? place.entry, dataset.facing ?? null]),
    doors: all("[data-door]", ({ dataset }) => [dataset.door, dataset.state]),
    flames: all("[data-fire]", ({ dataset }) => dataset.fire),
    smoke: all("[data-smoke]", ({ dataset }) => dataset.smoke),
    barriers: all("[data-barrier]", ({ dataset }) => dataset.barrier),
    markers: all("[data-marker]", (each) => each.getAttribute("aria-label")),
    terrain: all("[data-terrain]", (each) => each.getAttribute("aria-label")),
    prone: all("[data-badge=prone]", (each) => each.parentNode.dataset.piece),
    objects: all("[data-object]", ({ dataset }) => dataset.object),
  });
  const pictures = [];
  for (const events of JSON.parse(steps)) {
    for (const event of events) {
      const played = board.animate(event);
      board.skip();
      await played;
    }
    pictures.push(drawn());
  }
  return JSON.stringify(pictures);
}"""


def follow(page, steps):
    """What is drawn after each list of events, with no view in between."""
    pictures = json.loads(page.evaluate(_FOLLOW, json.dumps(steps)))
    return [{key: sorted(parts) for key, parts in picture.items()} for picture in pictures]


def picture_of(view):
    """What `follow` should find for a view."""
    pieces = [
        [piece["id"], piece["unit"], place, piece.get("facing")]
        for piece in view["pieces"]
        if (place := _text(piece["at"]) if piece["at"] else piece.get("entry"))
    ]
    return {
        "pieces": sorted(pieces),
        "doors": sorted([_text(door["at"]), door["state"]] for door in view["doors"]),
        "flames": sorted(map(_text, view["flames"])),
        "smoke": sorted(map(_text, view.get("smoke", []))),
        "barriers": sorted(map(_text, view.get("barriers", []))),
        "markers": sorted(map(_marker_label, view.get("psychic", {}).get("markers", []))),
        "terrain": sorted(map(_label, view.get("terrain", []))),
        "prone": sorted(piece["id"] for piece in view["pieces"] if piece.get("prone")),
        "objects": sorted(item["id"] for item in view["objects"] if item["state"] == "in_play"),
    }


def _text(square):
    return ",".join(map(str, square))


def _marker_label(marker):
    return f"{marker['power'].replace('_', ' ')} at {' '.join(map(_text, marker['squares']))}"


def _label(feature):
    name = "{state} {kind}".format(**feature).removeprefix("intact ")
    squares = " ".join(map(_text, feature["squares"]))
    return f"{name.replace('destroyed chute', 'open chute')} at {squares}"
