package arcade.core.cli;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.json.JsonWriteFeature;
import java.io.IOException;

/** Prints a result as one line of JSON, in ASCII, so that it reads the same in every locale. */
final class Json {
    interface Body {
        void write(JsonGenerator json) throws IOException;
    }

    private Json() {}

    static void print(Body body) throws IOException {
        JsonGenerator json = JsonFactory.builder()
                .enable(JsonWriteFeature.ESCAPE_NON_ASCII)
                .build()
                .createGenerator(System.out);
        body.write(json);
        json.writeRaw('\n');
        json.flush();
    }
}
