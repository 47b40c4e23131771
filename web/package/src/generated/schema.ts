// Written by `cargo xtask types` from the Rust types.

/** The names of each kind's overlays. */
export const overlays = { world: ["none","room","site","land","elevation","biomes","rivers","resources","starts"], battle: ["walkability","regions","chokepoints"] } as const;

/** The extensions of the formats that `save` writes. */
export const formats = ["terrane","json","png"] as const;

/** The JSON Schema (draft 2020-12) of every type, by its name. */
export const schema: { $defs: Record<string, object> } = {
  "$defs": {
    "Analysis": {
      "description": "The strategic shape of a battle map. Starts and regions are numbered from 0.",
      "properties": {
        "chokepoints": {
          "description": "Narrowest first.",
          "items": {
            "$ref": "#/$defs/Chokepoint"
          },
          "type": "array"
        },
        "expansions": {
          "items": {
            "$ref": "#/$defs/Expansion"
          },
          "type": "array"
        },
        "holdings": {
          "description": "One for each start.",
          "items": {
            "$ref": "#/$defs/Holding"
          },
          "type": "array"
        },
        "links": {
          "items": {
            "$ref": "#/$defs/Link"
          },
          "type": "array"
        },
        "regions": {
          "items": {
            "$ref": "#/$defs/Region"
          },
          "type": "array"
        }
      },
      "required": [
        "regions",
        "chokepoints",
        "links",
        "expansions",
        "holdings"
      ],
      "type": "object"
    },
    "AtlasRequest": {
      "additionalProperties": false,
      "description": "An atlas. With neither a seed nor a recipe it is the stock one.",
      "properties": {
        "columns": {
          "default": 5,
          "description": "Territories across an invented atlas, from 2 to 9.",
          "format": "uint32",
          "minimum": 0,
          "type": "integer"
        },
        "recipe": {
          "default": null,
          "description": "The TOML text of a recipe.",
          "type": [
            "string",
            "null"
          ]
        },
        "rows": {
          "default": 5,
          "description": "Territories down an invented atlas, from 2 to 9.",
          "format": "uint32",
          "minimum": 0,
          "type": "integer"
        },
        "rules": {
          "default": null,
          "description": "The TOML text of custom battle rules.",
          "type": [
            "string",
            "null"
          ]
        },
        "seed": {
          "anyOf": [
            {
              "$ref": "#/$defs/Seed"
            },
            {
              "type": "null"
            }
          ],
          "default": null,
          "description": "Invents an atlas; with a recipe, changes only its fine detail."
        },
        "size": {
          "default": 288,
          "description": "Cells along each territory of an invented atlas, from 128 to 512.",
          "format": "uint32",
          "minimum": 0,
          "type": "integer"
        }
      },
      "type": "object"
    },
    "AtlasSummary": {
      "description": "An atlas's shape, and each territory's place and fingerprint.",
      "properties": {
        "columns": {
          "format": "uint32",
          "minimum": 0,
          "type": "integer"
        },
        "fingerprint": {
          "type": "string"
        },
        "grid": {
          "$ref": "#/$defs/Grid",
          "description": "The cells of the assembled world."
        },
        "rows": {
          "format": "uint32",
          "minimum": 0,
          "type": "integer"
        },
        "size": {
          "description": "Cells along a territory's side. Neighbours share their border row or column.",
          "format": "uint32",
          "minimum": 0,
          "type": "integer"
        },
        "territories": {
          "items": {
            "$ref": "#/$defs/TerritorySummary"
          },
          "type": "array"
        }
      },
      "required": [
        "fingerprint",
        "columns",
        "rows",
        "size",
        "grid",
        "territories"
      ],
      "type": "object"
    },
    "Balance": {
      "description": "How far the starts are evened out.",
      "oneOf": [
        {
          "const": "fair",
          "description": "Sites and rooms are evened out, and each room has a luxury and an early strategic.",
          "type": "string"
        },
        {
          "const": "natural",
          "description": "Every start is fed and has room, but some are better than others.",
          "type": "string"
        }
      ]
    },
    "BattleCell": {
      "description": "A cell of a battle map.",
      "properties": {
        "amount": {
          "format": "uint16",
          "maximum": 65535,
          "minimum": 0,
          "type": "integer"
        },
        "deposit": {
          "type": [
            "string",
            "null"
          ]
        },
        "depth": {
          "description": "Levels of fluid above the ground.",
          "format": "uint8",
          "maximum": 255,
          "minimum": 0,
          "type": "integer"
        },
        "fluid": {
          "$ref": "#/$defs/Fluid"
        },
        "height": {
          "description": "A level from 0 to 40; a level is half a cell.",
          "format": "uint8",
          "maximum": 255,
          "minimum": 0,
          "type": "integer"
        },
        "kind": {
          "const": "battle",
          "type": "string"
        },
        "original_height": {
          "format": "uint8",
          "maximum": 255,
          "minimum": 0,
          "type": "integer"
        },
        "surface": {
          "$ref": "#/$defs/Surface"
        },
        "walkable": {
          "type": "boolean"
        },
        "x": {
          "format": "int32",
          "type": "integer"
        },
        "y": {
          "format": "int32",
          "type": "integer"
        }
      },
      "required": [
        "kind",
        "x",
        "y",
        "height",
        "original_height",
        "surface",
        "fluid",
        "depth",
        "deposit",
        "amount",
        "walkable"
      ],
      "type": "object"
    },
    "BattleSettings": {
      "additionalProperties": false,
      "description": "The settings of a battle map, named like the flags of `terrane battle`.",
      "properties": {
        "bastion": {
          "default": false,
          "description": "Give the owner the larger resource bonus of a bastion",
          "type": "boolean"
        },
        "faction": {
          "default": null,
          "description": "The owner: humans (the default), elves, dwarves or demons, or a faction of your rules",
          "type": [
            "string",
            "null"
          ]
        },
        "players": {
          "default": 4,
          "description": "The number of starts: 2, 4, 6 or 8",
          "format": "uint8",
          "maximum": 255,
          "minimum": 0,
          "type": "integer"
        },
        "size": {
          "$ref": "#/$defs/BattleSize",
          "default": "288",
          "description": "Cells a side, from 32 to 2048: N or WxH"
        },
        "style": {
          "$ref": "#/$defs/Style",
          "default": "quadrants",
          "description": "The kind of country"
        },
        "symmetry": {
          "anyOf": [
            {
              "$ref": "#/$defs/Symmetry"
            },
            {
              "type": "null"
            }
          ],
          "default": null,
          "description": "By default none for quadrants, and rotate for the other styles"
        }
      },
      "type": "object"
    },
    "BattleSize": {
      "description": "A map's sides in cells, written \"N\" or \"WxH\".",
      "type": "string"
    },
    "BattleTool": {
      "description": "What a brush does to a battle map. A fill spreads over what the tool paints: one height,\nsurface, fluid or deposit.",
      "oneOf": [
        {
          "additionalProperties": false,
          "description": "Raises the ground, by one level less for each cell nearer the brush's edge.",
          "properties": {
            "kind": {
              "const": "raise",
              "type": "string"
            },
            "levels": {
              "description": "The most that it rises.",
              "format": "uint8",
              "maximum": 255,
              "minimum": 0,
              "type": "integer"
            }
          },
          "required": [
            "kind",
            "levels"
          ],
          "type": "object"
        },
        {
          "additionalProperties": false,
          "description": "Lowers the ground, likewise.",
          "properties": {
            "kind": {
              "const": "lower",
              "type": "string"
            },
            "levels": {
              "description": "The most that it sinks.",
              "format": "uint8",
              "maximum": 255,
              "minimum": 0,
              "type": "integer"
            }
          },
          "required": [
            "kind",
            "levels"
          ],
          "type": "object"
        },
        {
          "additionalProperties": false,
          "description": "Gives each cell the mean height of the 5 × 5 round it.",
          "properties": {
            "kind": {
              "const": "smooth",
              "type": "string"
            }
          },
          "required": [
            "kind"
          ],
          "type": "object"
        },
        {
          "additionalProperties": false,
          "description": "Levels the ground.",
          "properties": {
            "kind": {
              "const": "flatten",
              "type": "string"
            },
            "level": {
              "default": null,
              "description": "The level; null takes that of the stroke's first cell.",
              "format": "uint8",
              "maximum": 255,
              "minimum": 0,
              "type": [
                "integer",
                "null"
              ]
            }
          },
          "required": [
            "kind"
          ],
          "type": "object"
        },
        {
          "additionalProperties": false,
          "description": "Slopes the ground evenly from the stroke's first cell to its last.",
          "properties": {
            "kind": {
              "const": "ramp",
              "type": "string"
            }
          },
          "required": [
            "kind"
          ],
          "type": "object"
        },
        {
          "additionalProperties": false,
          "description": "Paints what the ground is made of.",
          "properties": {
            "kind": {
              "const": "surface",
              "type": "string"
            },
            "surface": {
              "$ref": "#/$defs/Surface",
              "description": "The surface."
            }
          },
          "required": [
            "kind",
            "surface"
          ],
          "type": "object"
        },
        {
          "additionalProperties": false,
          "description": "Covers the ground with fluid. A fill on dry ground floods the hollow up to one level.",
          "properties": {
            "depth": {
              "description": "In levels.",
              "format": "uint8",
              "maximum": 255,
              "minimum": 0,
              "type": "integer"
            },
            "fluid": {
              "$ref": "#/$defs/Fluid",
              "description": "`none` dries it."
            },
            "kind": {
              "const": "fluid",
              "type": "string"
            }
          },
          "required": [
            "kind",
            "fluid",
            "depth"
          ],
          "type": "object"
        },
        {
          "additionalProperties": false,
          "description": "Puts a deposit on the dry cells.",
          "properties": {
            "amount": {
              "default": null,
              "description": "What each cell holds; null means the usual amount.",
              "format": "uint16",
              "maximum": 65535,
              "minimum": 0,
              "type": [
                "integer",
                "null"
              ]
            },
            "kind": {
              "const": "deposit",
              "type": "string"
            },
            "resource": {
              "description": "Its name in the rules; null erases.",
              "type": [
                "string",
                "null"
              ]
            }
          },
          "required": [
            "kind"
          ],
          "type": "object"
        },
        {
          "additionalProperties": false,
          "description": "Moves the source to the end of the stroke.",
          "properties": {
            "fluid": {
              "$ref": "#/$defs/Fluid",
              "description": "`none` takes the source away."
            },
            "kind": {
              "const": "source",
              "type": "string"
            }
          },
          "required": [
            "kind",
            "fluid"
          ],
          "type": "object"
        },
        {
          "additionalProperties": false,
          "description": "Puts a start at the end of the stroke.",
          "properties": {
            "index": {
              "default": null,
              "description": "The start to move, of the map under the stroke's first cell; null adds one.",
              "format": "uint",
              "minimum": 0,
              "type": [
                "integer",
                "null"
              ]
            },
            "kind": {
              "const": "start",
              "type": "string"
            }
          },
          "required": [
            "kind"
          ],
          "type": "object"
        },
        {
          "additionalProperties": false,
          "description": "Takes away the starts whose centres are covered.",
          "properties": {
            "kind": {
              "const": "erase_start",
              "type": "string"
            }
          },
          "required": [
            "kind"
          ],
          "type": "object"
        }
      ]
    },
    "Change": {
      "description": "The least rectangle of coordinates that holds all that changed. It is empty if only the map's\nrecords did.",
      "properties": {
        "height": {
          "format": "uint32",
          "minimum": 0,
          "type": "integer"
        },
        "territories": {
          "description": "The territories of an atlas that changed; for one map, `[0]`.",
          "items": {
            "format": "uint",
            "minimum": 0,
            "type": "integer"
          },
          "type": "array"
        },
        "width": {
          "format": "uint32",
          "minimum": 0,
          "type": "integer"
        },
        "x": {
          "format": "int32",
          "type": "integer"
        },
        "y": {
          "format": "int32",
          "type": "integer"
        }
      },
      "required": [
        "x",
        "y",
        "width",
        "height",
        "territories"
      ],
      "type": "object"
    },
    "Chokepoint": {
      "description": "A narrows between two regions.",
      "properties": {
        "at": {
          "$ref": "#/$defs/Point"
        },
        "ends": {
          "items": {
            "$ref": "#/$defs/Point"
          },
          "maxItems": 2,
          "minItems": 2,
          "type": "array"
        },
        "regions": {
          "items": {
            "format": "uint32",
            "minimum": 0,
            "type": "integer"
          },
          "maxItems": 2,
          "minItems": 2,
          "type": "array"
        },
        "width": {
          "description": "The diameter in cells of the widest disc that passes through.",
          "format": "uint32",
          "minimum": 0,
          "type": "integer"
        }
      },
      "required": [
        "at",
        "ends",
        "width",
        "regions"
      ],
      "type": "object"
    },
    "Climate": {
      "description": "How much it rains.",
      "oneOf": [
        {
          "const": "arid",
          "description": "Drier ground and fewer rivers.",
          "type": "string"
        },
        {
          "const": "normal",
          "description": "As the rules give it.",
          "type": "string"
        },
        {
          "const": "wet",
          "description": "Lusher ground and more rivers.",
          "type": "string"
        }
      ]
    },
    "ClimateOrRandom": {
      "anyOf": [
        {
          "const": "random",
          "description": "Drawn from the seed.",
          "type": "string"
        },
        {
          "$ref": "#/$defs/Climate",
          "description": "Exactly this."
        }
      ],
      "description": "A value, or `random`."
    },
    "Colour": {
      "description": "Red, green and blue in sRGB, written `#rrggbb`.",
      "type": "string"
    },
    "Direction": {
      "description": "A direction on the screen, clockwise from north. Hex grids have no north or south.",
      "enum": [
        "n",
        "ne",
        "e",
        "se",
        "s",
        "sw",
        "w",
        "nw"
      ],
      "type": "string"
    },
    "Edit": {
      "description": "One command of an [`Editor`](crate::Editor).",
      "oneOf": [
        {
          "additionalProperties": false,
          "description": "Applies a tool to a tile world.",
          "properties": {
            "area": {
              "$ref": "#/$defs/Selection",
              "description": "Where."
            },
            "kind": {
              "const": "world",
              "type": "string"
            },
            "symmetry": {
              "$ref": "#/$defs/Symmetry",
              "default": "none",
              "description": "How it is copied to the other side."
            },
            "tool": {
              "$ref": "#/$defs/WorldTool",
              "description": "What it does."
            }
          },
          "required": [
            "kind",
            "tool",
            "area"
          ],
          "type": "object"
        },
        {
          "additionalProperties": false,
          "description": "Applies a tool to a battle map, or across an atlas in the whole atlas's coordinates.",
          "properties": {
            "area": {
              "$ref": "#/$defs/Selection",
              "description": "Where."
            },
            "kind": {
              "const": "battle",
              "type": "string"
            },
            "symmetry": {
              "$ref": "#/$defs/Symmetry",
              "default": "none",
              "description": "How it is copied to the other sides."
            },
            "tool": {
              "$ref": "#/$defs/BattleTool",
              "description": "What it does."
            }
          },
          "required": [
            "kind",
            "tool",
            "area"
          ],
          "type": "object"
        },
        {
          "additionalProperties": false,
          "description": "Drags the last stroke on through more points. The whole stroke stays one step to undo,\nand gives what it would have given if made at once.",
          "properties": {
            "kind": {
              "const": "extend",
              "type": "string"
            },
            "points": {
              "description": "The tiles under the pointer since the last command.",
              "items": {
                "$ref": "#/$defs/Point"
              },
              "type": "array"
            }
          },
          "required": [
            "kind",
            "points"
          ],
          "type": "object"
        },
        {
          "additionalProperties": false,
          "description": "Runs one stage of the generator again. A battle map has only `resources`.",
          "properties": {
            "kind": {
              "const": "reroll",
              "type": "string"
            },
            "seed": {
              "$ref": "#/$defs/Seed",
              "description": "Another seed gives another result."
            },
            "stage": {
              "$ref": "#/$defs/Reroll",
              "description": "The stage."
            }
          },
          "required": [
            "kind",
            "stage",
            "seed"
          ],
          "type": "object"
        },
        {
          "additionalProperties": false,
          "description": "Runs the generator's repairs on whatever fails its check.",
          "properties": {
            "kind": {
              "const": "repair",
              "type": "string"
            }
          },
          "required": [
            "kind"
          ],
          "type": "object"
        }
      ]
    },
    "Entry": {
      "properties": {
        "colour": {
          "anyOf": [
            {
              "$ref": "#/$defs/Colour"
            },
            {
              "type": "null"
            }
          ]
        },
        "group": {
          "description": "A terrain's `land` or `water`, a resource's class, or a civilization's culture.",
          "type": [
            "string",
            "null"
          ]
        },
        "label": {
          "description": "For people.",
          "type": "string"
        },
        "name": {
          "description": "As requests, edits and documents spell it.",
          "type": "string"
        }
      },
      "required": [
        "name",
        "label",
        "colour",
        "group"
      ],
      "type": "object"
    },
    "Expansion": {
      "description": "A place worth a second base.",
      "properties": {
        "at": {
          "$ref": "#/$defs/Point"
        },
        "contested": {
          "type": "boolean"
        },
        "nearest": {
          "description": "The start that gets there first.",
          "format": "uint32",
          "minimum": 0,
          "type": "integer"
        },
        "resources": {
          "additionalProperties": {
            "format": "uint64",
            "minimum": 0,
            "type": "integer"
          },
          "type": "object"
        },
        "steps": {
          "format": "uint32",
          "minimum": 0,
          "type": "integer"
        }
      },
      "required": [
        "at",
        "nearest",
        "steps",
        "contested",
        "resources"
      ],
      "type": "object"
    },
    "Extent": {
      "description": "A size on the plane, in tile widths.",
      "properties": {
        "height": {
          "format": "double",
          "type": "number"
        },
        "width": {
          "format": "double",
          "type": "number"
        }
      },
      "required": [
        "width",
        "height"
      ],
      "type": "object"
    },
    "Figure": {
      "description": "A named measurement.",
      "properties": {
        "name": {
          "type": "string"
        },
        "value": {
          "format": "double",
          "type": "number"
        }
      },
      "required": [
        "name",
        "value"
      ],
      "type": "object"
    },
    "Finding": {
      "description": "The verdict on one rule.",
      "properties": {
        "detail": {
          "description": "What was measured and what is required, for people.",
          "type": "string"
        },
        "outcome": {
          "$ref": "#/$defs/Outcome"
        },
        "places": {
          "description": "The first tiles that break the rule.",
          "items": {
            "$ref": "#/$defs/Point"
          },
          "type": "array"
        },
        "rule": {
          "description": "The rule's stable name.",
          "type": "string"
        }
      },
      "required": [
        "rule",
        "outcome",
        "detail",
        "places"
      ],
      "type": "object"
    },
    "Fluid": {
      "description": "What covers the ground.",
      "oneOf": [
        {
          "const": "none",
          "description": "Nothing.",
          "type": "string"
        },
        {
          "const": "water",
          "description": "Walkable up to the rules' wading depth.",
          "type": "string"
        },
        {
          "const": "lava",
          "description": "Never walkable.",
          "type": "string"
        }
      ]
    },
    "FrameStyle": {
      "additionalProperties": false,
      "description": "How a frame is drawn.",
      "properties": {
        "draft": {
          "default": false,
          "description": "For frames in the middle of a stroke on a battle map or an atlas: repaints only the ground\nclose to each edit, and leaves far shadows and overlays to the next frame that is no draft.",
          "type": "boolean"
        },
        "grid_lines": {
          "default": false,
          "description": "Outlines every tile of a world.",
          "type": "boolean"
        },
        "labels": {
          "default": null,
          "description": "Names each start of a world, unless false.",
          "type": [
            "boolean",
            "null"
          ]
        },
        "overlays": {
          "default": [],
          "description": "One for a world, any number for a battle map or an atlas.",
          "items": {
            "type": "string"
          },
          "type": "array"
        }
      },
      "type": "object"
    },
    "Grid": {
      "description": "A map's geometry.",
      "properties": {
        "columns": {
          "description": "Tiles in a row: half the width on a staggered grid, whose tiles have x + y even.",
          "format": "uint32",
          "minimum": 0,
          "type": "integer"
        },
        "height": {
          "description": "In coordinates.",
          "format": "uint32",
          "minimum": 0,
          "type": "integer"
        },
        "shape": {
          "$ref": "#/$defs/Shape"
        },
        "width": {
          "description": "In coordinates.",
          "format": "uint32",
          "minimum": 0,
          "type": "integer"
        },
        "wrap_x": {
          "type": "boolean"
        },
        "wrap_y": {
          "type": "boolean"
        }
      },
      "required": [
        "shape",
        "width",
        "height",
        "wrap_x",
        "wrap_y",
        "columns"
      ],
      "type": "object"
    },
    "Holding": {
      "description": "What a start can take unopposed.",
      "properties": {
        "building_room": {
          "format": "uint32",
          "minimum": 0,
          "type": "integer"
        },
        "resources": {
          "additionalProperties": {
            "format": "uint64",
            "minimum": 0,
            "type": "integer"
          },
          "type": "object"
        }
      },
      "required": [
        "resources",
        "building_room"
      ],
      "type": "object"
    },
    "Kind": {
      "description": "A kind of map.",
      "oneOf": [
        {
          "const": "world",
          "description": "A Civ-style tile world.",
          "type": "string"
        },
        {
          "const": "battle",
          "description": "An RTS heightfield.",
          "type": "string"
        }
      ]
    },
    "Landform": {
      "description": "How the land is divided.",
      "oneOf": [
        {
          "const": "archipelago",
          "description": "Five or more islands, none of them dominant.",
          "type": "string"
        },
        {
          "const": "continents",
          "description": "Two to five large landmasses.",
          "type": "string"
        },
        {
          "const": "pangaea",
          "description": "One landmass.",
          "type": "string"
        }
      ]
    },
    "LandformOrRandom": {
      "anyOf": [
        {
          "const": "random",
          "description": "Drawn from the seed.",
          "type": "string"
        },
        {
          "$ref": "#/$defs/Landform",
          "description": "Exactly this."
        }
      ],
      "description": "A value, or `random`."
    },
    "Legend": {
      "description": "The things in a map's rules, in the order of their ids. The other kind's lists are empty.",
      "properties": {
        "civilizations": {
          "items": {
            "$ref": "#/$defs/Entry"
          },
          "type": "array"
        },
        "deposits": {
          "items": {
            "$ref": "#/$defs/Entry"
          },
          "type": "array"
        },
        "factions": {
          "items": {
            "$ref": "#/$defs/Entry"
          },
          "type": "array"
        },
        "fluids": {
          "items": {
            "$ref": "#/$defs/Entry"
          },
          "type": "array"
        },
        "resources": {
          "items": {
            "$ref": "#/$defs/Entry"
          },
          "type": "array"
        },
        "sizes": {
          "items": {
            "$ref": "#/$defs/NamedSize"
          },
          "type": "array"
        },
        "surfaces": {
          "items": {
            "$ref": "#/$defs/Entry"
          },
          "type": "array"
        },
        "terrains": {
          "items": {
            "$ref": "#/$defs/Entry"
          },
          "type": "array"
        },
        "yields": {
          "items": {
            "type": "string"
          },
          "type": "array"
        }
      },
      "required": [
        "terrains",
        "resources",
        "civilizations",
        "yields",
        "sizes",
        "surfaces",
        "fluids",
        "deposits",
        "factions"
      ],
      "type": "object"
    },
    "Link": {
      "description": "The ways between two starts.",
      "properties": {
        "routes": {
          "description": "The most routes that share no chokepoint.",
          "format": "uint32",
          "minimum": 0,
          "type": "integer"
        },
        "starts": {
          "items": {
            "format": "uint32",
            "minimum": 0,
            "type": "integer"
          },
          "maxItems": 2,
          "minItems": 2,
          "type": "array"
        },
        "steps": {
          "description": "The length of the shortest walk.",
          "format": "uint32",
          "minimum": 0,
          "type": "integer"
        }
      },
      "required": [
        "starts",
        "steps",
        "routes"
      ],
      "type": "object"
    },
    "NamedSize": {
      "description": "A size of world, on the staggered grid.",
      "properties": {
        "civs": {
          "description": "The recommended number of civilizations.",
          "format": "uint8",
          "maximum": 255,
          "minimum": 0,
          "type": "integer"
        },
        "height": {
          "format": "uint32",
          "minimum": 0,
          "type": "integer"
        },
        "name": {
          "type": "string"
        },
        "width": {
          "format": "uint32",
          "minimum": 0,
          "type": "integer"
        }
      },
      "required": [
        "name",
        "width",
        "height",
        "civs"
      ],
      "type": "object"
    },
    "Origin": {
      "description": "Who last shaped a document.",
      "oneOf": [
        {
          "const": "generated",
          "description": "Exactly what its request gives, so it has a share code.",
          "type": "string"
        },
        {
          "const": "edited",
          "description": "Changed since, or drawn by an author.",
          "type": "string"
        }
      ]
    },
    "Outcome": {
      "description": "A shortfall breaks a guarantee, but a game can still be played.",
      "enum": [
        "pass",
        "shortfall",
        "unplayable"
      ],
      "type": "string"
    },
    "Outline": {
      "description": "A tile on the plane.",
      "properties": {
        "centre": {
          "$ref": "#/$defs/Place"
        },
        "corners": {
          "description": "Clockwise.",
          "items": {
            "$ref": "#/$defs/Place"
          },
          "type": "array"
        }
      },
      "required": [
        "centre",
        "corners"
      ],
      "type": "object"
    },
    "Picture": {
      "additionalProperties": false,
      "description": "What a PNG shows. The default is the whole landscape, at a handy size.",
      "properties": {
        "grid_lines": {
          "default": false,
          "description": "Outlines every tile of a world.",
          "type": "boolean"
        },
        "labels": {
          "default": null,
          "description": "Names each start of a world, unless false.",
          "type": [
            "boolean",
            "null"
          ]
        },
        "minimap": {
          "default": null,
          "description": "In place of the rest: the whole map in flat colours, within this many pixels a side.",
          "format": "uint32",
          "minimum": 0,
          "type": [
            "integer",
            "null"
          ]
        },
        "overlays": {
          "default": [],
          "description": "One for a world, any number for a battle map.",
          "items": {
            "type": "string"
          },
          "type": "array"
        },
        "viewport": {
          "default": null,
          "description": "The part of the map to show, as `\"X,Y,WxH\"` in coordinates.",
          "type": [
            "string",
            "null"
          ]
        },
        "zoom": {
          "default": null,
          "description": "Pixels per tile width.",
          "format": "double",
          "type": [
            "number",
            "null"
          ]
        }
      },
      "type": "object"
    },
    "Place": {
      "description": "A place on the plane, in tile widths.",
      "properties": {
        "x": {
          "format": "double",
          "type": "number"
        },
        "y": {
          "format": "double",
          "type": "number"
        }
      },
      "required": [
        "x",
        "y"
      ],
      "type": "object"
    },
    "Plan": {
      "description": "What is known of a request's map without generating it.",
      "properties": {
        "code": {
          "description": "The share code. Settings out of range have none.",
          "type": [
            "string",
            "null"
          ]
        },
        "height": {
          "description": "In coordinates.",
          "format": "uint32",
          "minimum": 0,
          "type": "integer"
        },
        "recommended_civs": {
          "description": "What a world's size recommends.",
          "format": "uint8",
          "maximum": 255,
          "minimum": 0,
          "type": [
            "integer",
            "null"
          ]
        },
        "seed": {
          "description": "In decimal, even if it was given as text.",
          "type": "string"
        },
        "width": {
          "description": "In coordinates.",
          "format": "uint32",
          "minimum": 0,
          "type": "integer"
        }
      },
      "required": [
        "seed",
        "code",
        "width",
        "height",
        "recommended_civs"
      ],
      "type": "object"
    },
    "Point": {
      "description": "A tile's coordinates, as documents and messages give them.",
      "properties": {
        "x": {
          "description": "Grows eastwards.",
          "format": "int32",
          "type": "integer"
        },
        "y": {
          "description": "Grows southwards.",
          "format": "int32",
          "type": "integer"
        }
      },
      "required": [
        "x",
        "y"
      ],
      "type": "object"
    },
    "Pour": {
      "description": "What happens to fluid poured on one cell.",
      "properties": {
        "course": {
          "description": "The way that a trickle takes.",
          "items": {
            "$ref": "#/$defs/Point"
          },
          "type": "array"
        },
        "pool": {
          "description": "The level floor on which it comes to rest.",
          "items": {
            "$ref": "#/$defs/Point"
          },
          "type": "array"
        },
        "wetted": {
          "description": "Every cell that a steady flow can wet, nearest first.",
          "items": {
            "$ref": "#/$defs/Point"
          },
          "type": "array"
        }
      },
      "required": [
        "course",
        "pool",
        "wetted"
      ],
      "type": "object"
    },
    "Progress": {
      "description": "A stage of generation that is beginning.",
      "properties": {
        "done": {
          "description": "The stages before it.",
          "format": "uint",
          "minimum": 0,
          "type": "integer"
        },
        "stage": {
          "description": "Its name.",
          "type": "string"
        },
        "total": {
          "description": "All the stages.",
          "format": "uint",
          "minimum": 0,
          "type": "integer"
        }
      },
      "required": [
        "stage",
        "done",
        "total"
      ],
      "type": "object"
    },
    "Region": {
      "description": "An open space that a start can reach.",
      "properties": {
        "cells": {
          "format": "uint32",
          "minimum": 0,
          "type": "integer"
        },
        "centre": {
          "$ref": "#/$defs/Point"
        }
      },
      "required": [
        "centre",
        "cells"
      ],
      "type": "object"
    },
    "Report": {
      "description": "A judgement of one map, guarantee by guarantee.",
      "properties": {
        "figures": {
          "description": "Measurements of the whole map.",
          "items": {
            "$ref": "#/$defs/Figure"
          },
          "type": "array"
        },
        "findings": {
          "description": "One per rule that applies.",
          "items": {
            "$ref": "#/$defs/Finding"
          },
          "type": "array"
        },
        "passed": {
          "description": "Whether every guarantee holds.",
          "type": "boolean"
        },
        "playable": {
          "description": "Whether a game can be played, even if some guarantee is broken.",
          "type": "boolean"
        },
        "starts": {
          "description": "Measurements of each start; every row has the same figures.",
          "items": {
            "$ref": "#/$defs/StartRow"
          },
          "type": "array"
        }
      },
      "required": [
        "passed",
        "playable",
        "findings",
        "figures",
        "starts"
      ],
      "type": "object"
    },
    "Reroll": {
      "description": "A stage that can be run again on its own.",
      "oneOf": [
        {
          "const": "resources",
          "description": "Resources, bonus ground and huts.",
          "type": "string"
        },
        {
          "const": "rivers",
          "description": "Rivers on the stored elevation, and the riverside terrain that goes with them.",
          "type": "string"
        },
        {
          "const": "starts",
          "description": "The places of the starts.",
          "type": "string"
        }
      ]
    },
    "ResolvedSettings": {
      "additionalProperties": false,
      "description": "The [`Settings`] as they were used, with chance and defaults settled.",
      "properties": {
        "age": {
          "format": "uint8",
          "maximum": 255,
          "minimum": 0,
          "type": "integer"
        },
        "balance": {
          "$ref": "#/$defs/Balance"
        },
        "civs": {
          "format": "uint8",
          "maximum": 255,
          "minimum": 0,
          "type": "integer"
        },
        "climate": {
          "$ref": "#/$defs/Climate"
        },
        "grid": {
          "$ref": "#/$defs/Shape"
        },
        "human": {
          "type": "string"
        },
        "landform": {
          "$ref": "#/$defs/Landform"
        },
        "size": {
          "description": "One of the rules' five sizes, or a width and height in coordinates.",
          "type": "string"
        },
        "temperature": {
          "$ref": "#/$defs/Temperature"
        },
        "water": {
          "format": "uint8",
          "maximum": 255,
          "minimum": 0,
          "type": "integer"
        },
        "wrap": {
          "$ref": "#/$defs/Wrap"
        }
      },
      "required": [
        "size",
        "grid",
        "landform",
        "water",
        "climate",
        "temperature",
        "age",
        "wrap",
        "civs",
        "balance",
        "human"
      ],
      "type": "object"
    },
    "Route": {
      "description": "A shortest walk between two starts.",
      "properties": {
        "cells": {
          "description": "From the first start's centre to the second's.",
          "items": {
            "$ref": "#/$defs/Point"
          },
          "type": "array"
        },
        "starts": {
          "description": "Numbered from 0.",
          "items": {
            "format": "uint",
            "minimum": 0,
            "type": "integer"
          },
          "maxItems": 2,
          "minItems": 2,
          "type": "array"
        }
      },
      "required": [
        "starts",
        "cells"
      ],
      "type": "object"
    },
    "Seed": {
      "description": "The number from which a map grows. It is written as a decimal string, because JSON\nreaders lose the low bits of large numbers.",
      "type": "string"
    },
    "Selection": {
      "description": "Where a tool is applied. Points that are not tiles of the map are passed over.",
      "oneOf": [
        {
          "additionalProperties": false,
          "description": "A round brush dragged in straight lines from point to point.",
          "properties": {
            "kind": {
              "const": "stroke",
              "type": "string"
            },
            "points": {
              "description": "The tiles under the pointer, in order.",
              "items": {
                "$ref": "#/$defs/Point"
              },
              "type": "array"
            },
            "radius": {
              "default": 0,
              "description": "In tiles; 0 covers only the line itself.",
              "format": "uint16",
              "maximum": 65535,
              "minimum": 0,
              "type": "integer"
            }
          },
          "required": [
            "kind",
            "points"
          ],
          "type": "object"
        },
        {
          "additionalProperties": false,
          "description": "The tiles that are like the one `at` and joined to it by sides. The tool says what is alike.",
          "properties": {
            "at": {
              "$ref": "#/$defs/Point",
              "description": "The first tile."
            },
            "kind": {
              "const": "fill",
              "type": "string"
            }
          },
          "required": [
            "kind",
            "at"
          ],
          "type": "object"
        }
      ]
    },
    "Settings": {
      "anyOf": [
        {
          "$ref": "#/$defs/WorldSettings"
        },
        {
          "$ref": "#/$defs/ResolvedSettings"
        },
        {
          "$ref": "#/$defs/BattleSettings"
        }
      ]
    },
    "Shape": {
      "description": "How tiles cover the map.",
      "oneOf": [
        {
          "const": "staggered",
          "description": "Civilization III's diamonds: a tile wherever x + y is even.",
          "type": "string"
        },
        {
          "const": "hex",
          "description": "Pointy-top hexagons, with odd rows shifted right.",
          "type": "string"
        },
        {
          "const": "square",
          "description": "Squares.",
          "type": "string"
        }
      ]
    },
    "Source": {
      "description": "Where fluid wells up.",
      "properties": {
        "fluid": {
          "$ref": "#/$defs/Fluid",
          "description": "Water or lava."
        },
        "x": {
          "description": "Its column.",
          "format": "int32",
          "type": "integer"
        },
        "y": {
          "description": "Its row.",
          "format": "int32",
          "type": "integer"
        }
      },
      "required": [
        "x",
        "y",
        "fluid"
      ],
      "type": "object"
    },
    "Start": {
      "description": "Where a player begins.",
      "properties": {
        "colour": {
          "$ref": "#/$defs/Colour"
        },
        "name": {
          "description": "The civilization, or on a battle map the start's number from 1.",
          "type": "string"
        },
        "radius": {
          "description": "A battle map's base is the square of side 2 × radius + 1.",
          "format": "uint32",
          "minimum": 0,
          "type": [
            "integer",
            "null"
          ]
        },
        "x": {
          "format": "int32",
          "type": "integer"
        },
        "y": {
          "format": "int32",
          "type": "integer"
        }
      },
      "required": [
        "x",
        "y",
        "name",
        "colour",
        "radius"
      ],
      "type": "object"
    },
    "StartRow": {
      "description": "The measurements of one start.",
      "properties": {
        "figures": {
          "items": {
            "$ref": "#/$defs/Figure"
          },
          "type": "array"
        },
        "name": {
          "type": "string"
        },
        "x": {
          "format": "int32",
          "type": "integer"
        },
        "y": {
          "format": "int32",
          "type": "integer"
        }
      },
      "required": [
        "name",
        "x",
        "y",
        "figures"
      ],
      "type": "object"
    },
    "Style": {
      "description": "The kind of country.",
      "oneOf": [
        {
          "const": "quadrants",
          "description": "Four factions' landscapes round a basin, with a river and a rift.",
          "type": "string"
        },
        {
          "const": "highlands",
          "description": "Plateaus and ramps.",
          "type": "string"
        },
        {
          "const": "lakes",
          "description": "Wooded shores, necks of land and fords.",
          "type": "string"
        },
        {
          "const": "canyons",
          "description": "Gorges through a dry tableland.",
          "type": "string"
        },
        {
          "const": "plains",
          "description": "Open, rolling country.",
          "type": "string"
        }
      ]
    },
    "Summary": {
      "description": "Everything about a map but its tiles.",
      "properties": {
        "code": {
          "description": "The share code. An edited map has none.",
          "type": [
            "string",
            "null"
          ]
        },
        "custom_rules": {
          "type": "boolean"
        },
        "faction": {
          "description": "A battle map's owner.",
          "type": [
            "string",
            "null"
          ]
        },
        "fingerprint": {
          "type": "string"
        },
        "grid": {
          "$ref": "#/$defs/Grid"
        },
        "kind": {
          "$ref": "#/$defs/Kind"
        },
        "model": {
          "description": "The generator's id.",
          "type": "string"
        },
        "origin": {
          "$ref": "#/$defs/Origin"
        },
        "requested": {
          "$ref": "#/$defs/Settings",
          "description": "The settings as asked."
        },
        "resolved": {
          "$ref": "#/$defs/Settings",
          "description": "The settings as used, with chance and defaults settled."
        },
        "seed": {
          "description": "In decimal.",
          "type": "string"
        },
        "source": {
          "anyOf": [
            {
              "$ref": "#/$defs/Source"
            },
            {
              "type": "null"
            }
          ],
          "description": "Where fluid wells up on a battle map."
        },
        "starts": {
          "items": {
            "$ref": "#/$defs/Start"
          },
          "type": "array"
        },
        "symmetry": {
          "anyOf": [
            {
              "$ref": "#/$defs/Symmetry"
            },
            {
              "type": "null"
            }
          ],
          "description": "The symmetry that a battle map claims."
        },
        "territory": {
          "anyOf": [
            {
              "$ref": "#/$defs/Territory"
            },
            {
              "type": "null"
            }
          ],
          "description": "A battle map's place in an atlas."
        },
        "warnings": {
          "items": {
            "$ref": "#/$defs/Warning"
          },
          "type": "array"
        }
      },
      "required": [
        "kind",
        "fingerprint",
        "seed",
        "model",
        "origin",
        "code",
        "custom_rules",
        "grid",
        "warnings",
        "starts",
        "requested",
        "resolved",
        "faction",
        "symmetry",
        "territory",
        "source"
      ],
      "type": "object"
    },
    "Surface": {
      "description": "What the ground is made of. Documents store these numbers, so new kinds go last.",
      "oneOf": [
        {
          "const": "grass",
          "description": "Green pasture.",
          "type": "string"
        },
        {
          "const": "moss",
          "description": "The lush, dark growth of valleys and forest floors.",
          "type": "string"
        },
        {
          "const": "steppe",
          "description": "Dry, pale grass.",
          "type": "string"
        },
        {
          "const": "heath",
          "description": "Upland scrub.",
          "type": "string"
        },
        {
          "const": "dirt",
          "description": "Bare earth and tracks.",
          "type": "string"
        },
        {
          "const": "sand",
          "description": "Shores and desert floors.",
          "type": "string"
        },
        {
          "const": "gravel",
          "description": "Loose stones.",
          "type": "string"
        },
        {
          "const": "rock",
          "description": "Bare grey rock.",
          "type": "string"
        },
        {
          "const": "sandstone",
          "description": "Red rock and its dust.",
          "type": "string"
        },
        {
          "const": "snow",
          "description": "Lying snow.",
          "type": "string"
        },
        {
          "const": "ash",
          "description": "Volcanic dust.",
          "type": "string"
        },
        {
          "const": "basalt",
          "description": "Black volcanic rock.",
          "type": "string"
        }
      ]
    },
    "Symmetry": {
      "description": "How one player's ground is copied for the others.",
      "oneOf": [
        {
          "const": "none",
          "description": "Not at all.",
          "type": "string"
        },
        {
          "const": "rotate",
          "description": "By a half turn, and by quarter turns on a square map with four or eight players.",
          "type": "string"
        },
        {
          "const": "mirror",
          "description": "West to east.",
          "type": "string"
        }
      ]
    },
    "Temperature": {
      "description": "How warm it is.",
      "oneOf": [
        {
          "const": "cool",
          "description": "The polar bands reach further.",
          "type": "string"
        },
        {
          "const": "temperate",
          "description": "As the rules give it.",
          "type": "string"
        },
        {
          "const": "warm",
          "description": "The tropics reach further.",
          "type": "string"
        }
      ]
    },
    "TemperatureOrRandom": {
      "anyOf": [
        {
          "const": "random",
          "description": "Drawn from the seed.",
          "type": "string"
        },
        {
          "$ref": "#/$defs/Temperature",
          "description": "Exactly this."
        }
      ],
      "description": "A value, or `random`."
    },
    "Territory": {
      "description": "A map's place in an atlas.",
      "properties": {
        "columns": {
          "description": "Territories across the atlas.",
          "format": "uint32",
          "minimum": 0,
          "type": "integer"
        },
        "id": {
          "description": "Counted row by row from 0 in the north-west.",
          "format": "uint32",
          "minimum": 0,
          "type": "integer"
        },
        "rows": {
          "description": "Territories down the atlas.",
          "format": "uint32",
          "minimum": 0,
          "type": "integer"
        }
      },
      "required": [
        "id",
        "columns",
        "rows"
      ],
      "type": "object"
    },
    "TerritoryCell": {
      "description": "A cell in one territory's own coordinates.",
      "properties": {
        "id": {
          "format": "uint32",
          "minimum": 0,
          "type": "integer"
        },
        "x": {
          "format": "int32",
          "type": "integer"
        },
        "y": {
          "format": "int32",
          "type": "integer"
        }
      },
      "required": [
        "id",
        "x",
        "y"
      ],
      "type": "object"
    },
    "TerritorySummary": {
      "properties": {
        "bastion": {
          "description": "The faction whose bastion it is.",
          "type": [
            "string",
            "null"
          ]
        },
        "fingerprint": {
          "type": "string"
        },
        "id": {
          "format": "uint32",
          "minimum": 0,
          "type": "integer"
        },
        "origin": {
          "$ref": "#/$defs/Point",
          "description": "Its north-west cell in the assembled world."
        }
      },
      "required": [
        "id",
        "origin",
        "fingerprint",
        "bastion"
      ],
      "type": "object"
    },
    "Tile": {
      "anyOf": [
        {
          "$ref": "#/$defs/WorldTile"
        },
        {
          "$ref": "#/$defs/BattleCell"
        }
      ]
    },
    "Viewport": {
      "additionalProperties": false,
      "description": "A window onto the plane, on which a tile is one unit wide.",
      "properties": {
        "height": {
          "description": "In pixels.",
          "format": "uint32",
          "minimum": 0,
          "type": "integer"
        },
        "left": {
          "description": "The left edge, in tile widths.",
          "format": "double",
          "type": "number"
        },
        "top": {
          "description": "The top edge, in tile widths.",
          "format": "double",
          "type": "number"
        },
        "width": {
          "description": "In pixels.",
          "format": "uint32",
          "minimum": 0,
          "type": "integer"
        },
        "zoom": {
          "description": "Pixels per tile width.",
          "format": "double",
          "type": "number"
        }
      },
      "required": [
        "left",
        "top",
        "zoom",
        "width",
        "height"
      ],
      "type": "object"
    },
    "Warning": {
      "description": "Something that a document's maker could not achieve.",
      "properties": {
        "code": {
          "description": "A stable name in capitals, such as `START_SPACING_REDUCED`.",
          "type": "string"
        },
        "message": {
          "default": "",
          "description": "The same for people, with its figures.",
          "type": "string"
        }
      },
      "required": [
        "code",
        "message"
      ],
      "type": "object"
    },
    "WorldSettings": {
      "additionalProperties": false,
      "description": "What is asked of a world.",
      "properties": {
        "age": {
          "$ref": "#/$defs/uint8OrRandom",
          "default": 4,
          "description": "3, 4 or 5 billion years, or random; older worlds are flatter"
        },
        "balance": {
          "$ref": "#/$defs/Balance",
          "default": "fair",
          "description": "fair evens out every start's site and room; natural only sees that each is fed"
        },
        "civs": {
          "default": null,
          "description": "The number of civilizations, 2 to 31; by default, as the size recommends",
          "format": "uint8",
          "maximum": 255,
          "minimum": 0,
          "type": [
            "integer",
            "null"
          ]
        },
        "climate": {
          "$ref": "#/$defs/ClimateOrRandom",
          "default": "normal",
          "description": "How much it rains"
        },
        "grid": {
          "$ref": "#/$defs/Shape",
          "default": "staggered",
          "description": "How tiles cover the map"
        },
        "human": {
          "default": null,
          "description": "The civilization at the first start; by default, the first of the rules",
          "type": [
            "string",
            "null"
          ]
        },
        "landform": {
          "$ref": "#/$defs/LandformOrRandom",
          "default": "continents",
          "description": "How the land is divided"
        },
        "size": {
          "default": "standard",
          "description": "tiny, small, standard, large, huge, or WxH in coordinates",
          "type": "string"
        },
        "temperature": {
          "$ref": "#/$defs/TemperatureOrRandom",
          "default": "temperate",
          "description": "How warm it is"
        },
        "water": {
          "$ref": "#/$defs/uint8OrRandom",
          "default": 70,
          "description": "The percentage of water, 30 to 90; random picks 60, 70 or 80"
        },
        "wrap": {
          "$ref": "#/$defs/Wrap",
          "default": "x",
          "description": "The edges that join their opposites"
        }
      },
      "type": "object"
    },
    "WorldTile": {
      "description": "A tile of a world.",
      "properties": {
        "base": {
          "description": "The ground beneath.",
          "type": "string"
        },
        "bonus": {
          "description": "Bonus ground.",
          "type": "boolean"
        },
        "elevation": {
          "description": "Metres above sea level.",
          "format": "int16",
          "maximum": 32767,
          "minimum": -32768,
          "type": "integer"
        },
        "hut": {
          "type": "boolean"
        },
        "kind": {
          "const": "world",
          "type": "string"
        },
        "land": {
          "type": "boolean"
        },
        "resource": {
          "type": [
            "string",
            "null"
          ]
        },
        "rivers": {
          "description": "The sides that carry a river.",
          "items": {
            "$ref": "#/$defs/Direction"
          },
          "type": "array"
        },
        "site": {
          "description": "The weighted yields of the city radius round it.",
          "format": "uint32",
          "minimum": 0,
          "type": "integer"
        },
        "start": {
          "description": "The civilization that starts here.",
          "type": [
            "string",
            "null"
          ]
        },
        "terrain": {
          "description": "The effective terrain.",
          "type": "string"
        },
        "x": {
          "format": "int32",
          "type": "integer"
        },
        "y": {
          "format": "int32",
          "type": "integer"
        },
        "yields": {
          "description": "What it gives at the start of a game, in the order of the rules.",
          "items": {
            "$ref": "#/$defs/Yield"
          },
          "type": "array"
        }
      },
      "required": [
        "kind",
        "x",
        "y",
        "base",
        "terrain",
        "resource",
        "bonus",
        "hut",
        "elevation",
        "rivers",
        "land",
        "yields",
        "site",
        "start"
      ],
      "type": "object"
    },
    "WorldTool": {
      "description": "What a brush does to a world.",
      "oneOf": [
        {
          "additionalProperties": false,
          "description": "Paints a terrain, with the base and elevation that go with it.",
          "properties": {
            "kind": {
              "const": "terrain",
              "type": "string"
            },
            "terrain": {
              "description": "Its name in the rules.",
              "type": "string"
            }
          },
          "required": [
            "kind",
            "terrain"
          ],
          "type": "object"
        },
        {
          "additionalProperties": false,
          "description": "Puts a resource on the tiles that allow it.",
          "properties": {
            "kind": {
              "const": "resource",
              "type": "string"
            },
            "resource": {
              "description": "Its name in the rules; null erases.",
              "type": [
                "string",
                "null"
              ]
            }
          },
          "required": [
            "kind"
          ],
          "type": "object"
        },
        {
          "additionalProperties": false,
          "description": "Marks or clears bonus ground, where the terrain allows it.",
          "properties": {
            "kind": {
              "const": "bonus",
              "type": "string"
            },
            "on": {
              "description": "False clears.",
              "type": "boolean"
            }
          },
          "required": [
            "kind",
            "on"
          ],
          "type": "object"
        },
        {
          "additionalProperties": false,
          "description": "Puts goody huts on passable land, or takes them away.",
          "properties": {
            "kind": {
              "const": "hut",
              "type": "string"
            },
            "on": {
              "description": "False takes them away.",
              "type": "boolean"
            }
          },
          "required": [
            "kind",
            "on"
          ],
          "type": "object"
        },
        {
          "additionalProperties": false,
          "description": "Draws a river along the stroke, from its source downstream, wherever both banks are land.",
          "properties": {
            "kind": {
              "const": "river",
              "type": "string"
            }
          },
          "required": [
            "kind"
          ],
          "type": "object"
        },
        {
          "additionalProperties": false,
          "description": "Takes the rivers off the sides of the tiles.",
          "properties": {
            "kind": {
              "const": "erase_river",
              "type": "string"
            }
          },
          "required": [
            "kind"
          ],
          "type": "object"
        },
        {
          "additionalProperties": false,
          "description": "Puts a start at the end of the stroke.",
          "properties": {
            "index": {
              "default": null,
              "description": "The start to move; null adds one for the next free civilization.",
              "format": "uint",
              "minimum": 0,
              "type": [
                "integer",
                "null"
              ]
            },
            "kind": {
              "const": "start",
              "type": "string"
            }
          },
          "required": [
            "kind"
          ],
          "type": "object"
        },
        {
          "additionalProperties": false,
          "description": "Takes away the starts on the tiles.",
          "properties": {
            "kind": {
              "const": "erase_start",
              "type": "string"
            }
          },
          "required": [
            "kind"
          ],
          "type": "object"
        }
      ]
    },
    "Wrap": {
      "description": "The edges of the map that join their opposites.",
      "oneOf": [
        {
          "const": "none",
          "description": "A flat map.",
          "type": "string"
        },
        {
          "const": "x",
          "description": "East joins west.",
          "type": "string"
        },
        {
          "const": "y",
          "description": "North joins south.",
          "type": "string"
        },
        {
          "const": "xy",
          "description": "Both pairs join.",
          "type": "string"
        }
      ]
    },
    "Yield": {
      "properties": {
        "name": {
          "type": "string"
        },
        "value": {
          "format": "int16",
          "maximum": 32767,
          "minimum": -32768,
          "type": "integer"
        }
      },
      "required": [
        "name",
        "value"
      ],
      "type": "object"
    },
    "uint8OrRandom": {
      "anyOf": [
        {
          "const": "random",
          "description": "Drawn from the seed.",
          "type": "string"
        },
        {
          "description": "Exactly this.",
          "format": "uint8",
          "maximum": 255,
          "minimum": 0,
          "type": "integer"
        }
      ],
      "description": "A value, or `random`."
    }
  }
};
