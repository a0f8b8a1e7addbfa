// The parts of Phaser that the parlour uses. The types describe all of Phaser, so a part that is missing here fails
// only in the production build: that is the build that the browser tests run.

// Each of these registers itself with every scene.
require('phaser-src/events/EventEmitter');
require('phaser-src/cameras/2d/CameraManager');
require('phaser-src/scene/ScenePlugin');
require('phaser-src/gameobjects/DisplayList');
require('phaser-src/gameobjects/UpdateList');
require('phaser-src/gameobjects/image/ImageFactory');

module.exports = {
  ...require('phaser-src/const'),
  Core: { Events: require('phaser-src/core/events'), TimeStep: require('phaser-src/core/TimeStep') },
  Game: require('phaser-src/core/Game'),
  GameObjects: { Image: require('phaser-src/gameobjects/image/Image') },
  Renderer: { Events: require('phaser-src/renderer/events') },
  Scale: { ...require('phaser-src/scale/const/SCALE_MODE_CONST'), Events: require('phaser-src/scale/events') },
  Scene: require('phaser-src/scene/Scene'),
  Scenes: { Events: require('phaser-src/scene/events') },
};
globalThis.Phaser = module.exports;
