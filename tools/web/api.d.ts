// The API's shapes, under the names that the client's JSDoc uses.

type Schemas = import("./build/schemas.js").components["schemas"];

/** An empty object is typed as one with every key, and is left out. */
type KeysOf<Union> = Union extends unknown ? (string extends keyof Union ? never : keyof Union) : never;
type ValueOf<Union, Key> = Union extends unknown ? Union[Key & keyof Union] : never;

/** The client goes by the keys that are present, so that it can play what it has never heard of. */
type AnyOf<Union> = { [Key in KeysOf<Union>]?: ValueOf<Union, Key> };

declare namespace Epic {
  type Action = AnyOf<Schemas["EpicAction"]>;
  type Building = View["buildings"][number];
  type Choice = Omit<Schemas["EpicChoice"], "action"> & { action: Action };
  type Event = AnyOf<Schemas["EpicEvent"]>;
  type Mission = Schemas["EpicMission"];
  type Piece = View["pieces"][number];
  type Route = Omit<Schemas["EpicRoute"], "action"> & { action: Action };
  type Ruleset = Schemas["EpicRuleset"];
  type Sight = Schemas["EpicSight"];
  type View = Omit<AnyOf<Schemas["EpicView"]>, "pending"> & {
    pending?: AnyOf<ValueOf<Schemas["EpicView"], "pending">>;
  };
}

declare namespace Api {
  /** Any other shape, by its name at /docs: `Api.Of<"Hint">`. */
  type Of<Name extends keyof Schemas> = Schemas[Name];

  type Action = AnyOf<Schemas["Action"]>;
  type Choice = Omit<Schemas["Choice"], "action"> & { action: Action };
  type Event = AnyOf<Schemas["Event"]>;
  type FieldError = Schemas["FieldError"];
  type Mission = Schemas["Mission"];
  type Piece = Schemas["PieceView"];
  type Route = Omit<Schemas["Route"], "actions"> & { actions: Action[] };
  type Ruleset = Schemas["Ruleset"];
  type Square = number[];
  type View = Omit<AnyOf<Schemas["View"]>, "pending"> & {
    pending?: AnyOf<ValueOf<Schemas["View"], "pending">>;
  };
}
