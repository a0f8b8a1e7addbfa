// Phaser's core and the few extras that the parlour uses. The types describe all of Phaser, so a part that is
// missing here fails only in the production build: that is the build that the browser tests run.
const Phaser = require('phaser-src/phaser-core.js');
require('phaser-src/gameobjects/container/ContainerFactory');
require('phaser-src/gameobjects/particles/ParticleEmitterFactory');
module.exports = Phaser;
