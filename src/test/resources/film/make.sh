#!/bin/sh
# Makes the samples beside it, with the ffmpeg program and ImageMagick. Most have five frames of Films.level's greys.
set -eu
cd "$(dirname "$0")"
level='(20+7*X+9*Y+11*N)'

# film NAME SIZE PIXELS PLANES OPTION...
film() {
  name=$1 source="nullsrc=s=$2:r=25:d=0.2,format=$3,geq=i=nearest:$4"
  shift 4
  ffmpeg -v error -y -f lavfi -i "$source" "$@" -bitexact "$name"
}
luma="lum=$level:cb=100:cr=150"
x264='-c:v libx264 -qp 0 -bsf:v filter_units=remove_types=6'

film grey.mkv 13x10 gray "lum=$level" -c:v ffv1
film grey16.mkv 13x10 gray16le "lum=257*$level" -c:v ffv1
film grey16.mov 13x10 gray16le "lum=257*$level" -c:v png -pix_fmt gray16be
film rgb.avi 13x10 gbrp "r=$level:g=$level:b=$level" -c:v rawvideo -pix_fmt bgr24
film colour.mov 13x10 gbrp "r=$level:g=50:b=200" -c:v png -pix_fmt rgb24
film full.mkv 13x10 yuv444p "$luma" -c:v ffv1 -color_range pc
film ten.mkv 13x10 yuv420p10le "lum=4*$level:cb=400:cr=600" -c:v ffv1
film vp9.webm 13x10 yuv420p "$luma" -c:v libvpx-vp9 -lossless 1 -live 1
film packed.avi 14x10 yuv422p "$luma" -c:v rawvideo -pix_fmt uyvy422
film h264.mp4 14x10 yuv420p "$luma" $x264 -movflags faststart
film wide.mp4 14x10 yuv420p "$luma" $x264 -vf setsar=2
film mpeg2.mpg 14x10 yuv420p "$luma" -c:v mpeg2video -q:v 1 -bf 2 -f vob
film small.ts 14x10 yuv420p "$luma" $x264
film large.ts 16x12 yuv420p "$luma" $x264 -output_ts_offset 1 -mpegts_flags initial_discontinuity
cat small.ts large.ts >resized.ts

convert -size 32x32 xc:red -strip cover.png
sound='-f lavfi -i anullsrc=r=8000:cl=mono:d=0.2'
ffmpeg -v error -y $sound -i cover.png -i h264.mp4 -map 0 -map 1 -map 2 -c:v copy -disposition:v:0 attached_pic -bitexact talkie.mp4
ffmpeg -v error -y $sound -i cover.png -map 0 -map 1 -c:v copy -disposition:v:0 attached_pic -bitexact song.mp4

ffmpeg -v error -y -i grey.mkv %d.pgm
convert [1-5].pgm -strip -compress LZW stack.tif
convert [1-5].pgm -strip -depth 16 -compress Zip -define tiff:endian=msb stack16.tif
convert [1-5].pgm -strip -compress None TIFF64:big.tif
convert [1-5].pgm -strip -compress None -set comment "$(printf 'ImageJ=1.54f\nimages=5\nslices=5\n')" imagej.tif
convert [1-5].pgm -strip -depth 32 -define quantum:format=floating-point -compress Zip -define tiff:predictor=1 floats.tif
ffmpeg -v error -y -i grey.mkv -pix_fmt gray grey.gif
convert -dispose None -size 4x1 'xc:gray(51)' -dispose Previous -size 1x1 -page +1+0 'xc:gray(102)' \
  -dispose Background -page +2+0 'xc:gray(153)' -dispose None -page +3+0 'xc:gray(204)' -strip patches.gif
rm [1-5].pgm cover.png small.ts large.ts
