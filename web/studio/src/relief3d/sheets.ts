// The ground, its cut sides and its fluids.

import type { Mesh, Pixels, Sheet } from "terrane";
import {
  BufferAttribute,
  BufferGeometry,
  DataTexture,
  LinearFilter,
  LinearMipmapLinearFilter,
  MeshStandardMaterial,
  type MeshStandardMaterialParameters,
  Mesh as Solid,
  SRGBColorSpace,
} from "three";

/** Value noise from 0 to 1, for detail far finer than a cell. */
const NOISE = `
  float speck(vec3 p) {
    // Any large odd numbers would do: they only stir the bits.
    uvec3 parts = uvec3(ivec3(p)) * uvec3(0x6b43a9b5u, 0x2f8e1d37u, 0xc5a3f16du);
    uint bits = parts.x ^ parts.y ^ parts.z;
    return float((bits ^ (bits >> 15)) * 0x9d2c5e6bu >> 8) / 16777216.0;
  }
  float noise(vec3 p) {
    vec3 i = floor(p), f = smoothstep(0.0, 1.0, fract(p));
    vec2 o = vec2(0.0, 1.0);
    vec4 near = vec4(speck(i), speck(i + o.yxx), speck(i + o.xyx), speck(i + o.yyx));
    vec4 far = vec4(speck(i + o.xxy), speck(i + o.yxy), speck(i + o.xyy), speck(i + o.yyy));
    vec4 both = mix(near, far, f.z);
    vec2 edge = mix(both.xy, both.zw, f.y);
    return mix(edge.x, edge.y, f.x);
  }`;

/**
 * A lit material that runs `shader` once its colour and normal are known. It can read the
 * fragment's `place`, `upward` (1 on level ground) and `depth`, and `detail`, which fades to 0
 * where a cell is too small on screen for any.
 */
function material(shader: string, parameters: MeshStandardMaterialParameters) {
  const shared = "varying vec3 place; varying float upward; varying float depth;";
  const made = new MeshStandardMaterial(parameters);
  made.customProgramCacheKey = () => shader;
  made.onBeforeCompile = (program) => {
    program.vertexShader = `${shared} attribute float depths;\n${program.vertexShader}`.replace(
      "#include <begin_vertex>",
      "$&\nplace = position; upward = normal.y; depth = depths;",
    );
    program.fragmentShader = `${shared}${NOISE}\n${program.fragmentShader}`.replace(
      "#include <emissivemap_fragment>",
      `$&\n{ float detail = smoothstep(0.9, 0.15, length(fwidth(place)));\n${shader} }`,
    );
  };
  return made;
}

/** A picture from above is stretched on cliffs, so they get strata of their own. */
const GROUND = `
  float steep = smoothstep(0.78, 0.55, upward);
  float strata = noise(place * vec3(0.22, 2.6, 0.22)) + 0.5 * noise(place * vec3(1.7, 5.0, 1.7));
  float grain = noise(place * 4.3) - 0.5;
  diffuseColor.rgb *= 1.0 + detail * (0.16 * grain + steep * 0.9 * (strata - 0.7));`;

const SIDES = `
  float band = noise(vec3(place.x * 0.03, place.y * 1.1 + 0.25 * depth, place.z * 0.03));
  vec3 bedrock = mix(vec3(0.2, 0.16, 0.13), vec3(0.46, 0.35, 0.24), band);
  diffuseColor.rgb = mix(vec3(0.16, 0.1, 0.06), bedrock, smoothstep(0.5, 1.3, depth));`;

const WATER = `
  vec3 wave = vec3(place.x * 0.9, 0.0, place.z * 1.5);
  vec2 tilt = vec2(noise(wave), noise(wave + 17.3)) + 0.5 * noise(wave * 2.7) - 0.75;
  normal = normalize(normal + (viewMatrix * vec4(tilt.x, 0.0, tilt.y, 0.0)).xyz * 0.22 * detail);
  vec3 body = mix(vec3(0.07, 0.4, 0.47), vec3(0.012, 0.12, 0.3), smoothstep(0.1, 1.7, depth));
  float shore = smoothstep(0.07, 0.0, depth + 0.05 * tilt.x);
  float foam = detail * max(0.55 * shore, smoothstep(0.97, 0.8, upward) * (0.45 + tilt.y));
  diffuseColor.rgb = mix(body, vec3(0.8, 0.9, 0.92), clamp(foam, 0.0, 1.0));
  diffuseColor.a = mix(0.55, 0.95, smoothstep(0.0, 0.7, depth));`;

const LAVA = `
  float plates = noise(place * 0.55) + 0.35 * noise(place * 1.9) - 0.68;
  float vein = mix(0.45, smoothstep(0.3, 0.0, abs(plates)), detail);
  float heat = smoothstep(-0.05, 0.22, depth) * (0.35 + 0.65 * vein);
  vec3 glow = mix(vec3(0.12, 0.004, 0.0), vec3(1.15, 0.1, 0.004), smoothstep(0.1, 0.65, heat));
  totalEmissiveRadiance = mix(glow, vec3(1.7, 0.6, 0.05), smoothstep(0.65, 1.0, heat));`;

function solid({ positions, depths, indices }: Sheet, skin: MeshStandardMaterial): Solid {
  const geometry = new BufferGeometry()
    .setAttribute("position", new BufferAttribute(positions, 3))
    .setAttribute("depths", new BufferAttribute(depths, 1))
    .setIndex(new BufferAttribute(indices, 1));
  geometry.computeVertexNormals();
  return new Solid(geometry, skin);
}

function texture({ data, width, height }: Pixels): DataTexture {
  return Object.assign(new DataTexture(new Uint8Array(data.buffer), width, height), {
    colorSpace: SRGBColorSpace,
    magFilter: LinearFilter,
    minFilter: LinearMipmapLinearFilter,
    generateMipmaps: true,
    anisotropy: 8,
    needsUpdate: true,
  });
}

/** The surfaces of a map `width` × `height` cells. */
export function sheets(mesh: Mesh, width: number, height: number): Solid[] {
  const ground = solid(mesh.ground, material(GROUND, { map: texture(mesh.texture), roughness: 1 }));
  const { positions } = mesh.ground;
  const uv = new Float32Array((positions.length / 3) * 2).map((_, index) => {
    const first = (index >> 1) * 3;
    return index % 2 ? (positions[first + 2] ?? 0) / height : (positions[first] ?? 0) / width;
  });
  ground.geometry.setAttribute("uv", new BufferAttribute(uv, 2));
  const water = solid(mesh.water, material(WATER, { roughness: 0.22, transparent: true }));
  ground.castShadow = true;
  ground.receiveShadow = true;
  water.receiveShadow = true;
  return [
    ground,
    water,
    solid(mesh.sides, material(SIDES, { roughness: 1 })),
    solid(mesh.lava, material(LAVA, { color: 0x180c08, roughness: 0.8 })),
  ];
}
