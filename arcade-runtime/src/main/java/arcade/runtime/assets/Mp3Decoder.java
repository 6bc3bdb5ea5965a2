package arcade.runtime.assets;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import javazoom.jl.decoder.Bitstream;
import javazoom.jl.decoder.Decoder;
import javazoom.jl.decoder.Header;
import javazoom.jl.decoder.JavaLayerException;
import javazoom.jl.decoder.SampleBuffer;

/** Decodes MPEG layer III with JLayer. */
final class Mp3Decoder {
    private Mp3Decoder() {}

    /** Returns so many samples for each of so many packets. One whose data begins before the first gives silence. */
    static short[] decode(byte[] packets, int count, int samplesEach) throws IOException {
        short[] samples = new short[count * samplesEach];
        Bitstream in = new Bitstream(new ByteArrayInputStream(packets));
        Decoder decoder = new Decoder();
        try {
            Header header;
            for (int i = 0; i < count && (header = in.readFrame()) != null; i++) {
                SampleBuffer out = (SampleBuffer) decoder.decodeFrame(header, in);
                int length = Math.min(samplesEach, out.getBufferLength());
                System.arraycopy(out.getBuffer(), 0, samples, i * samplesEach, length);
                in.closeFrame();
            }
        } catch (JavaLayerException | RuntimeException e) {
            throw Format.MP3.broken("its sound data is damaged");
        }
        return samples;
    }
}
