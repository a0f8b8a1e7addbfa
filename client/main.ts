import Phaser from 'phaser';

new Phaser.Game({ parent: 'game' });
