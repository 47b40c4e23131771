// What stands on the ground. Each shape is modelled one unit wide, with its foot at the origin.

import type { Mesh, Props } from "terrane";
import {
  BoxGeometry,
  BufferAttribute,
  type BufferGeometry,
  Color,
  ConeGeometry,
  CylinderGeometry,
  DodecahedronGeometry,
  IcosahedronGeometry,
  InstancedMesh,
  MeshStandardMaterial,
  type MeshStandardMaterialParameters,
  Object3D,
  OctahedronGeometry,
  SRGBColorSpace,
} from "three";
import { mergeGeometries } from "three/addons/utils/BufferGeometryUtils.js";

const NUMBERS_PER_PROP = 8;
const CORNERS = [
  [-1, -1],
  [1, -1],
  [1, 1],
  [-1, 1],
] as const;

/** Joins parts into one shape, whose brightness goes from `low` at its foot to `high` at its top. */
function shape(parts: BufferGeometry[], low: number, high: number): BufferGeometry {
  const whole = mergeGeometries(parts.map((part) => (part.index ? part.toNonIndexed() : part)));
  whole.computeBoundingBox();
  const [position, top] = [whole.getAttribute("position"), whole.boundingBox?.max.y ?? 1];
  const shades = new Float32Array(position.count * 3).map(
    (_, index) => low + (high - low) * Math.max(position.getY(Math.floor(index / 3)) / top, 0),
  );
  return whole.setAttribute("color", new BufferAttribute(shades, 3));
}

const trunk = () => new CylinderGeometry(0.09, 0.14, 1.2, 3, 1, true).translate(0, 0.3, 0);
const tier = (radius: number, height: number, y: number) =>
  new ConeGeometry(radius, height, 6, 1, true).translate(0, y, 0);
const block = (x: number, z: number, width: number, length: number, height: number) =>
  new BoxGeometry(width, height, length).translate(x, height / 2, z);

const broadleaf = () =>
  shape([trunk(), new IcosahedronGeometry(0.85).scale(1, 1.05, 1).translate(0, 1.35, 0)], 0.1, 2.3);

const conifer = () => shape([trunk(), tier(0.72, 1.5, 1.15), tier(0.5, 1.4, 2.05)], 0.1, 1.5);

const rock = () =>
  shape(
    [new DodecahedronGeometry(0.66).rotateZ(0.5).scale(1, 0.9, 0.85).translate(0, 0.2, 0)],
    0.5,
    1,
  );

function crystals(): BufferGeometry {
  const shard = (height: number, lean: number, turn: number) =>
    new OctahedronGeometry(0.3)
      .scale(1, height, 1)
      .translate(0, 0.45, 0)
      .rotateZ(lean)
      .rotateY(turn);
  return shape([shard(3.6, 0.08, 0), shard(2.2, 0.7, 1), shard(1.8, 0.8, 3.6)], 0.5, 1.3);
}

const crop = () => shape([block(0, -0.25, 1, 0.34, 0.36), block(0, 0.25, 1, 0.34, 0.36)], 0.4, 1.1);

/** A keep in a walled yard. */
function stonework(): BufferGeometry {
  const towers = CORNERS.map(([x, z]) =>
    new CylinderGeometry(0.065, 0.075, 0.28, 8).translate(0.4 * x, 0.14, 0.4 * z),
  );
  const walls = [-0.4, 0.4].flatMap((side) => [
    block(0, side, 0.8, 0.045, 0.15),
    block(side, 0, 0.045, 0.8, 0.15),
  ]);
  return shape([...towers, ...walls, block(0, 0, 0.28, 0.28, 0.46)], 0.55, 1);
}

/** The roofs and yard of the same, in its owner's colour. */
function livery(): BufferGeometry {
  const caps = CORNERS.map(([x, z]) =>
    new ConeGeometry(0.095, 0.16, 8).translate(0.4 * x, 0.36, 0.4 * z),
  );
  const roof = new ConeGeometry(0.25, 0.3, 4).rotateY(Math.PI / 4).translate(0, 0.61, 0);
  return shape([...caps, roof, block(0, 0, 1, 1, 0.035)], 0.6, 1.15);
}

/** One copy of `geometry` for each prop, in the prop's colour unless the material has its own. */
function copies(props: Props, geometry: BufferGeometry, look: MeshStandardMaterialParameters = {}) {
  const skin = new MeshStandardMaterial({ vertexColors: true, flatShading: true, ...look });
  const all = new InstancedMesh(geometry, skin, props.length / NUMBERS_PER_PROP);
  const [pose, colour] = [new Object3D(), new Color()];
  for (let index = 0; index < all.count; index++) {
    const [x = 0, y = 0, z = 0, width = 1, turn = 0, red = 0, green = 0, blue = 0] = props.subarray(
      index * NUMBERS_PER_PROP,
    );
    pose.position.set(x, y, z);
    pose.scale.setScalar(width);
    pose.rotation.y = turn;
    pose.updateMatrix();
    all.setMatrixAt(index, pose.matrix);
    if (!look.color) all.setColorAt(index, colour.setRGB(red, green, blue, SRGBColorSpace));
  }
  all.castShadow = true;
  all.receiveShadow = true;
  return all;
}

export function props(mesh: Mesh): InstancedMesh[] {
  return [
    copies(mesh.broadleaves, broadleaf()),
    copies(mesh.conifers, conifer()),
    copies(mesh.rocks, rock()),
    copies(mesh.crystals, crystals(), { roughness: 0.25 }),
    copies(mesh.crops, crop()),
    copies(mesh.bases, stonework(), { color: 0xe6dfd0 }),
    copies(mesh.bases, livery(), { roughness: 0.6 }),
  ];
}
