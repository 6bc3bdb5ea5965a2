package arcade.e2e;

import arcade.api.Pixels;
import com.google.zxing.BinaryBitmap;
import com.google.zxing.DecodeHintType;
import com.google.zxing.LuminanceSource;
import com.google.zxing.RGBLuminanceSource;
import com.google.zxing.ReaderException;
import com.google.zxing.common.HybridBinarizer;
import com.google.zxing.qrcode.QRCodeReader;
import java.util.Map;

/** Reads a QR code as a phone would. */
final class QrReader {
    private QrReader() {}

    static String read(Pixels picture) {
        try {
            LuminanceSource source = new RGBLuminanceSource(picture.width(), picture.height(), picture.argb());
            return new QRCodeReader()
                    .decode(new BinaryBitmap(new HybridBinarizer(source)), Map.of(DecodeHintType.TRY_HARDER, true))
                    .getText();
        } catch (ReaderException e) {
            throw new AssertionError("no QR code can be read", e);
        }
    }
}
