package arcade.runtime.assets;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Shell commands that write a file, {@code out.FORMAT}, and that read it into {@code read.png} or {@code read.au}. The
 * tests take a sample of them, or all with {@code -Dvariants=all}.
 */
final class Variants {
    static final boolean ALL = "all".equals(System.getProperty("variants"));

    static final String SOURCES = """
            convert -size 37x21 -seed 1 plasma: -blur 0x2 -depth 8 src.png
            convert src.png \\( -size 37x21 gradient: \\) -alpha off -compose CopyOpacity -composite -depth 8 alpha.png
            sox -R -n -r 44100 -c 2 -b 16 src.wav synth 0.5 pluck C3 pinknoise synth 0.5 square amod 7 11 vol 0.5
            sox -R -n -r 44100 -c 8 -b 16 eight.wav synth 0.5 sin 200 sin 300 sin 400 sin 50 sin 600 sin 700 sin 800 \\
                sin 900 vol 0.5
            """;

    private static final String PLAIN = "-colorspace sRGB -depth 8 -strip PNG32:read.png";

    /** The tolerance is the largest difference in any one pixel's channel, or any one sample. */
    record Variant(String format, String writer, String reader, int tolerance) {
        @Override
        public String toString() {
            return format + ": " + writer;
        }
    }

    private final List<Variant> list = new ArrayList<>();
    private String format = "";
    private String reader = "";
    private int tolerance;

    private Variants() {}

    static List<Variant> pictures() {
        Variants all = new Variants();
        all.readBy("bmp", "convert out.bmp " + PLAIN, 0);
        all.add("convert src.png -colors {2|16|200} -type Palette -compress {None|RLE} {BMP|BMP2|BMP3}:out.bmp");
        all.add("convert {src.png|alpha.png|src.png -monochrome|src.png -colorspace gray} {BMP|BMP2|BMP3}:out.bmp");
        all.add("convert alpha.png {-colors 50 |-define bmp3:alpha=true BMP3:}out.bmp");
        all.add("ff -i alpha.png -pix_fmt {bgra|bgr24|rgb8|bgr8|rgb4_byte|bgr4_byte|gray|pal8|monob} out.bmp");
        all.add("convert alpha.png -define bmp:subtype={RGB565|RGB555} out.bmp");
        all.add("ff -i src.png -pix_fmt {rgb565le|rgb555le} out.bmp");
        // The tools read the highest value of a four-bit channel as 240.
        all.tolerance = 15;
        all.add("ff -i src.png -pix_fmt rgb444le out.bmp");

        all.readBy("gif", "convert 'out.gif[0]' -background none -layers flatten " + PLAIN, 0);
        all.add("convert {src|alpha}.png -colors {2|5|16|255} -interlace {None|GIF} {GIF|GIF87}:out.gif");
        all.add("convert {src|alpha}.png -repage 50x40+{0+0|7+9} -interlace {None|GIF} out.gif");
        all.add(
                "convert -dispose {None|Background|Previous} alpha.png src.png -layers {Optimize|OptimizeFrame} out.gif");
        all.add("convert -size {1x1|3x2|5x4|700x500} -seed 1 xc: +noise Random -interlace {None|GIF} out.gif");
        all.add(
                "ff -loop 1 -i {src|alpha}.png -frames:v {1|3} {|-vf 'split[a][b];[a]trim=0:0.1,palettegen[p];[b][p]paletteuse'} out.gif");

        all.readBy("jpg", "convert out.jpg -auto-orient " + PLAIN, 4);
        all.add(
                "convert src.png -quality {10|85|100} -sampling-factor {1x1|2x1|1x2|2x2|4x1} -interlace {None|JPEG} out.jpg");
        all.add("convert src.png -colorspace {Gray|CMYK} -interlace {None|JPEG} out.jpg");
        all.add("ff -i src.png -pix_fmt {yuvj420p|yuvj444p|gray} -huffman {default|optimal} out.jpg");
        // None of the tools writes an EXIF segment from nothing.
        all.add(
                "convert src.png a.jpg; (printf '\\377\\330\\377\\341\\0\\42Exif\\0\\0II*\\0\\10\\0\\0\\0\\1\\0\\22\\1\\3\\0"
                        + "\\1\\0\\0\\0\\{1|2|3|4|5|6|7|10}\\0\\0\\0\\0\\0\\0\\0'; tail -c +3 a.jpg) >out.jpg");
        // Where the colour has half the width, stb differs more from libjpeg.
        all.tolerance = 15;
        all.add("ff -i src.png -pix_fmt yuvj422p -huffman {default|optimal} out.jpg");
        return all.chosen(9);
    }

    static List<Variant> sounds() {
        Variants all = new Variants();
        String ffmpeg = "ff -i out.%s %s -c:a pcm_s16be read.au";
        all.readBy("wav", ffmpeg.formatted("wav", ""), 3);
        all.add("sox -R src.wav -c {1|2} -r {8000|44100|96000} -e {signed -b 16|signed -b 24|signed -b 32"
                + "|float -b 32|float -b 64|u-law|a-law} out.wav");
        all.add("ff -i src.wav -ac {1|2} -c:a pcm_{s16le|s24le|s32le|s64le|f32le|f64le|mulaw|alaw} out.wav");
        all.add("ff -i src.wav {-rf64 always|-write_bext 1|-write_peak on|-metadata title=Odd} out.wav");
        all.add("{ff -i src.wav -f wav -|sox -V1 --ignore-length src.wav -t wav -} | cat >out.wav");
        all.add("sox -R src.wav -b {16|24} out.wav repeat 23");
        all.readBy("wav", "sox -D out.wav -e signed -b 16 read.au", 3);
        all.add("sox -R src.wav -B -t wavpcm -b {16|24} out.wav");
        // The JDK reads the highest of eight bits as full scale, and the tools as 255/256 of it.
        all.tolerance = 256;
        all.add("sox -R src.wav -c {1|2} -r {8000|44100|96000} -b 8 out.wav");
        all.add("ff -i src.wav -ac {1|2} -c:a pcm_u8 out.wav");
        // The tools also play what fills the last block up.
        all.readBy("wav", "sox out.wav -e signed -b 16 read.au trim 0 0.5", 0);
        all.add("sox -R src.wav -c {1|2} -r {8000|22050|48000} -e ima-adpcm out.wav");
        all.readBy("wav", ffmpeg.formatted("wav", "-af atrim=0:0.5"), 0);
        all.add("sox -R src.wav -c {1|2} -r {8000|22050|48000} -e ms-adpcm out.wav");
        all.readBy("wav", "sox out.wav -e signed -b 16 read.au", 0);
        all.add("ff -stream_loop {0|23} -i src.wav -ac {1|2} -c:a adpcm_{ima_wav|ms} -block_size {256|1024} out.wav");
        all.readBy("wav", ffmpeg.formatted("wav", "-ac 2"), 4);
        all.add("ff -i eight.wav -af channelmap=channel_layout={2.1|3.0|quad|4.0|5.0|5.1|'5.1(side)'|6.1|7.1} out.wav");
        all.readBy("wav", ffmpeg.formatted("wav", ""), 80);
        all.add("ff -i src.wav -c:a libmp3lame out.wav");

        all.readBy("ogg", "sox -D out.ogg -e signed -b 16 read.au", 3);
        all.add("sox -R src.wav -c {1|2} -r {8000|11025|22050|44100|48000|96000} -C {-1|3|10} out.ogg");
        all.add("ff -i src.wav {-b:a 64k|-b:a 320k -minrate 320k -maxrate 320k|-c:a vorbis -strict -2"
                + "|-page_duration 1000|-metadata comment=$(seq -s, 20000)} out.ogg");
        all.add("ff -stream_loop 23 -i src.wav -ar {44100|48000} -c:a {libvorbis|vorbis -strict -2} out.ogg");
        all.add("sox src.wav -r 48000 a.ogg; sox src.wav -r 48000 b.ogg reverse; cat a.ogg b.ogg >out.ogg");
        // FFmpeg loses the end of a stream that has only one page of sound.
        all.readBy("ogg", ffmpeg.formatted("ogg", "-vn -af aresample=rematrix_maxval=1 -ac 2"), 4);
        all.add("ff -stream_loop 4 -i src.wav -i src.png -s 32x32 -c:v libtheora out.ogg");
        all.add("ff -stream_loop 4 -i eight.wav -ar {32000|48000}"
                + " -af channelmap=channel_layout={3.0|quad|5.0|6.1|7.1} out.ogg");
        all.add("ff -stream_loop 4 -i eight.wav -ar {22050|32000|96000} -af channelmap=channel_layout=5.1 out.ogg");

        // JLayer's full scale is 32700.
        all.readBy("mp3", ffmpeg.formatted("mp3", ""), 80);
        all.add("ff -i src.wav -ar {8000|11025|12000|16000|22050|24000|32000|44100|48000} -ac {1|2}"
                + " {-b:a 8k|-b:a 64k|-b:a 320k|-q:a 2} out.mp3");
        all.add("ff -i src.wav {-write_xing 0|-id3v2_version 0|-id3v2_version 3|-write_id3v1 1 -metadata title=A"
                + "|-reservoir 0|-joint_stereo 0|-abr 1|-i src.png -map 0 -map 1} out.mp3");
        all.add("ff -stream_loop 119 -i src.wav -ar {8000|24000|44100} -ac {1|2} {-b:a 8k|-b:a 128k|-q:a 9} out.mp3");
        if (ALL) {
            all.add(
                    "lame --quiet {-p|-m d|-m f|-m m|-V0|-t|--abr 56|--resample 16 -p|--add-id3v2 --tt A} src.wav out.mp3");
            all.add("sox -R src.wav -C {128|-4.2} out.mp3");
        }
        return all.chosen(23);
    }

    private void readBy(String format, String reader, int tolerance) {
        this.format = format;
        this.reader = reader;
        this.tolerance = tolerance;
    }

    /** Adds a writer for each choice of the alternatives in braces. */
    private void add(String writer) {
        int open = writer.indexOf('{');
        if (open < 0) {
            list.add(new Variant(format, writer, reader, tolerance));
            return;
        }
        int close = writer.indexOf('}');
        for (String choice : writer.substring(open + 1, close).split("\\|", -1)) {
            add(writer.substring(0, open) + choice + writer.substring(close + 1));
        }
    }

    private List<Variant> chosen(int every) {
        return IntStream.range(0, list.size())
                .filter(i -> ALL || i % every == 0)
                .mapToObj(list::get)
                .toList();
    }
}
