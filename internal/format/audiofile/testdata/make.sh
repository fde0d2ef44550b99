#!/bin/sh
# Makes the files here, with python3, lame, oggenc and ffmpeg. Each MP3 and Ogg file holds 0.4 s at half of full scale:
# 440 Hz on the left, or alone, and 1000 Hz on the right.
set -e
tone() {
	python3 - "$@" <<'PY'
import math, struct, sys, wave
rate, channels = int(sys.argv[1]), int(sys.argv[2])
with wave.open("tone.wav", "wb") as w:
    w.setparams((channels, 2, rate, 0, "NONE", ""))
    w.writeframes(b"".join(struct.pack("<h", round(16384 * math.sin(2 * math.pi * hz * i / rate)))
                           for i in range(rate * 2 // 5) for hz in (440, 1000)[:channels]))
PY
}
mp3() { tone "$1" "$2"; name=$1-$2$3.mp3; rate=$1; shift 3; lame --quiet --resample "$rate" "$@" tone.wav "$name"; }
level="--scale 1.0526" # at a constant bit rate lame lowers the level by 5%
mp3 44100 2 "" -V 4
mp3 48000 1 -tagged -b 96 $level -p --add-id3v2 --tt tone
mp3 22050 2 "" -b 96 $level
mp3 24000 1 "" -V 4
mp3 11025 1 "" -b 32 $level
mp3 12000 2 "" -V 2
mp3 8000 1 "" -b 16 $level
tone 44100 2; oggenc --quiet -s 1 -q 5 -o 44100-2.ogg tone.wav
tone 8000 1; oggenc --quiet -s 1 -q 5 -o 8000-1.ogg tone.wav
rm tone.wav

# Each CAF file has beside it what ffmpeg decodes from it, as little-endian stereo float32.
caf() {
	ffmpeg -v error -y -f lavfi -i "aevalsrc=$3:s=8000:d=$4" -c:a "$2" -bitexact "caf/$1.caf"
	ffmpeg -v error -y -i "caf/$1.caf" -af "pan=stereo|c0=c0|c1=${5:-c1}" -f f32le "caf/$1.f32"
}
mkdir -p caf
stereo='sin(2764*t)|0.3*sin(6283*t)'
for codec in s8 s16le s16be s24le s24be s32le s32be f32le f32be f64le f64be; do caf $codec pcm_$codec "$stereo" 0.004; done
# From a whisper to a clipped square wave, so that every step size is used.
swell='clip(exp(110*t-9)*sin(9000*t)\,-1\,1)'
caf ima4-mono adpcm_ima_qt "$swell" 0.12 c0
caf ima4-stereo adpcm_ima_qt "0.5*sin(2764*t)|$swell" 0.12
ffmpeg -v error -y -i 44100-2.ogg -c copy -page_duration 40000 -bitexact pages.ogg # the same sound on many pages, to seek in
