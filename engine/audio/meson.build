sources += files(
  'audio.c',
  'capture.c',
  'device.c',
  'mixer.c',
  'ogg.c',
  'sound.c',
  'stream.c',
  'voice.c',
  'wav.c',
)
