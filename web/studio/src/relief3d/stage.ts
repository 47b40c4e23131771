// The camera, the light and the canvas. It draws only when something has changed.

import type { Extent, Mesh } from "terrane";
import {
  Box3,
  DirectionalLight,
  Group,
  HemisphereLight,
  InstancedMesh,
  type MeshStandardMaterial,
  NeutralToneMapping,
  PerspectiveCamera,
  Scene,
  Mesh as Solid,
  Vector3,
  WebGLRenderer,
} from "three";
import { OrbitControls } from "three/addons/controls/OrbitControls.js";
import { props } from "./props.ts";
import { sheets } from "./sheets.ts";

/** From the north-west, as in the flat picture, whose soft shading the ground keeps. */
const TOWARDS_SUN = new Vector3(-0.72, 0.66, -0.22).normalize();
const TOWARDS_CAMERA = new Vector3(-0.2, 0.66, 0.72).normalize();
const SHADOW_PIXELS = 4096;
/** The nearest that the camera comes to what it looks at, in cells. */
const NEAREST = 14;
/** How much of the window the whole map fills. */
const FILL = 0.9;

export class Stage {
  readonly #renderer: WebGLRenderer;
  readonly #scene = new Scene();
  readonly #camera = new PerspectiveCamera(32);
  readonly #controls: OrbitControls;
  readonly #sun = new DirectionalLight(0xfff0d8, 3);
  readonly #map = new Group();
  readonly #bounds = new Box3();
  readonly #sizes: ResizeObserver;
  #extent = "";
  /** Whether the camera is still where `frame` put it. */
  #framed = true;
  #due = 0;

  /** Throws if the browser has no WebGL 2. */
  constructor(canvas: HTMLCanvasElement) {
    this.#renderer = new WebGLRenderer({ canvas, antialias: true, alpha: true });
    this.#renderer.toneMapping = NeutralToneMapping;
    // Neither the sun nor the map moves, so shadows are cast once.
    Object.assign(this.#renderer.shadowMap, { enabled: true, autoUpdate: false });
    this.#sun.castShadow = true;
    this.#sun.shadow.mapSize.setScalar(SHADOW_PIXELS);
    this.#sun.shadow.radius = 2;
    const sky = new HemisphereLight(0xbcd4ff, 0x8a7a66, 1.55);
    this.#scene.add(this.#map, this.#sun, this.#sun.target, sky);

    this.#controls = Object.assign(new OrbitControls(this.#camera, canvas), {
      zoomToCursor: true,
      screenSpacePanning: false,
      minDistance: NEAREST,
      maxPolarAngle: 0.46 * Math.PI,
    });
    this.#controls.listenToKeyEvents(canvas);
    this.#controls.addEventListener("change", () => {
      this.#framed = false;
      this.#redraw();
    });
    canvas.addEventListener("webglcontextrestored", () => this.#relight());
    this.#sizes = new ResizeObserver(() => this.#resize());
    this.#sizes.observe(canvas);
  }

  /** Shows another map. The camera stays where it is unless the size has changed. */
  show(mesh: Mesh, { width, height }: Extent): void {
    this.#clear();
    const surfaces = sheets(mesh, width, height);
    this.#map.add(...surfaces, ...props(mesh));
    this.#bounds.setFromObject(surfaces[0] as Solid);
    if (this.#extent !== `${width}x${height}`) this.#framed = true;
    this.#extent = `${width}x${height}`;
    this.#relight();
    this.#resize();
  }

  /** Moves the camera back to where it sees the whole map. */
  frame(): void {
    const [camera, { min, max }] = [this.#camera, this.#bounds];
    if (this.#bounds.isEmpty()) return;
    const centre = this.#bounds.getCenter(this.#controls.target);
    const corners = [min.x, max.x].flatMap((x) =>
      [min.z, max.z].flatMap((z) => [new Vector3(x, min.y, z), new Vector3(x, max.y, z)]),
    );
    let distance = 2 * min.distanceTo(max);
    // Perspective makes the fit depend on the distance, but a few corrections settle it.
    for (let round = 0; round < 8; round++) {
      camera.position.copy(centre).addScaledVector(TOWARDS_CAMERA, distance);
      camera.lookAt(centre);
      camera.updateMatrixWorld();
      const seen = new Box3().setFromPoints(corners.map((at) => at.clone().project(camera)));
      const [size, middle] = [seen.getSize(new Vector3()), seen.getCenter(new Vector3())];
      distance *= (Math.max(size.x, size.y) / 2 / FILL) ** 0.7;
      centre.x += 0.25 * distance * middle.x;
      centre.z -= 0.3 * distance * middle.y;
    }
    this.#controls.maxDistance = 2 * distance;
    this.#controls.cursor.copy(centre);
    this.#controls.maxTargetRadius = min.distanceTo(max);
    this.#controls.update();
    this.#framed = true;
    this.#redraw();
  }

  /** Moves the camera towards what it looks at, to `share` of its distance. */
  approach(share: number): void {
    this.#camera.position.lerp(this.#controls.target, 1 - share);
    this.#controls.update();
  }

  dispose(): void {
    cancelAnimationFrame(this.#due);
    this.#sizes.disconnect();
    this.#controls.dispose();
    this.#clear();
    this.#sun.dispose();
    this.#renderer.dispose();
    // Browsers allow a page only a few contexts.
    this.#renderer.forceContextLoss();
  }

  #relight(): void {
    const { min, max } = this.#bounds;
    const [sun, radius] = [this.#sun, min.distanceTo(max) / 2];
    sun.position.copy(this.#bounds.getCenter(sun.target.position));
    sun.position.addScaledVector(TOWARDS_SUN, radius);
    const [left, right, bottom, top] = [-radius, radius, -radius, radius];
    Object.assign(sun.shadow.camera, { left, right, bottom, top, near: 0, far: 2 * radius });
    sun.shadow.camera.updateProjectionMatrix();
    // Two pixels of the shadow map, or surfaces would shade themselves in stripes.
    sun.shadow.normalBias = (4 * radius) / SHADOW_PIXELS;
    this.#renderer.shadowMap.needsUpdate = true;
    this.#redraw();
  }

  #resize(): void {
    const { clientWidth, clientHeight } = this.#renderer.domElement;
    if (clientWidth === 0 || clientHeight === 0 || this.#bounds.isEmpty()) return;
    this.#renderer.setDrawingBufferSize(clientWidth, clientHeight, Math.min(devicePixelRatio, 2));
    this.#camera.aspect = clientWidth / clientHeight;
    this.#camera.near = NEAREST / 7;
    this.#camera.far = 40 * this.#bounds.min.distanceTo(this.#bounds.max);
    this.#camera.updateProjectionMatrix();
    if (this.#framed) this.frame();
    this.#redraw();
  }

  #redraw(): void {
    this.#due ||= requestAnimationFrame(() => {
      this.#due = 0;
      if (this.#bounds.isEmpty()) return;
      this.#renderer.render(this.#scene, this.#camera);
      this.#renderer.domElement.dataset.drawn = "true";
    });
  }

  #clear(): void {
    for (const part of this.#map.children.filter((child) => child instanceof Solid)) {
      const skin = part.material as MeshStandardMaterial;
      for (const held of [part.geometry, skin, skin.map]) held?.dispose();
      if (part instanceof InstancedMesh) part.dispose();
    }
    this.#map.clear();
  }
}
