import java.io.*;
import java.lang.reflect.*;
import java.nio.file.*;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Finds and calls the learner's method, whatever its class is called. `cli/local.ts` describes the files. */
class PuddlejumpLauncher {
  static final String BOARD = "board.txt";

  static void note(String line) {
    try (OutputStream notes = new FileOutputStream("notes.txt", true)) {
      notes.write(line.replace('\n', ' ').concat("\n").getBytes("UTF-8"));
    } catch (IOException error) {
      throw new UncheckedIOException(error);
    }
  }

  /** Any file that it reads holds the board. */
  static File openFile(Object... name) {
    String last = String.valueOf(name[name.length - 1]);
    if (!last.equals(BOARD) && !last.equals("/dev/stdin") && !(name[0] instanceof FileDescriptor)) {
      note("file\t".concat(last));
    }
    return new File(BOARD);
  }

  static Path openPath(Object... name) {
    return openFile(name).toPath();
  }

  static FileInputStream openFileInputStream(Object name) throws FileNotFoundException {
    return new FileInputStream(openFile(name));
  }

  static FileReader openFileReader(Object name, Object... charset) throws FileNotFoundException {
    return new FileReader(openFile(name));
  }

  /** Reads JSON values whose types are known, so it can skip whatever lies between them. */
  static class Arguments {
    final String json;
    int at = 0;

    Arguments() throws IOException {
      json = new String(Files.readAllBytes(Paths.get(BOARD)), "UTF-8");
    }

    /** Moves on to the next of these characters, and gives it. */
    char seek(String wanted) {
      while (wanted.indexOf(json.charAt(at)) < 0) at++;
      return json.charAt(at);
    }

    int number() {
      seek("-0123456789");
      int start = at++;
      while (at < json.length() && Character.isDigit(json.charAt(at))) at++;
      return Integer.parseInt(json.substring(start, at));
    }

    /** A judge's texts are letters, so nothing in them is escaped. */
    String text() {
      seek("\"");
      int start = ++at;
      seek("\"");
      return json.substring(start, at++);
    }

    int[] row() {
      List<Integer> numbers = new ArrayList<>();
      while (seek("-0123456789]") != ']') numbers.add(number());
      at++;
      int[] row = new int[numbers.size()];
      for (int index = 0; index < row.length; index++) row[index] = numbers.get(index);
      return row;
    }

    int[][] matrix() {
      List<int[]> rows = new ArrayList<>();
      seek("[");
      at++;
      while (seek("[]") != ']') rows.add(row());
      at++;
      return rows.toArray(new int[0][]);
    }

    List<List<Integer>> lists() {
      List<List<Integer>> rows = new ArrayList<>();
      for (int[] numbers : matrix()) {
        List<Integer> row = new ArrayList<>();
        for (int number : numbers) row.add(number);
        rows.add(row);
      }
      return rows;
    }

    /** Each character is a digit in quotes. */
    char[][] characters() {
      int[][] digits = matrix();
      char[][] rows = new char[digits.length][digits[0].length];
      for (int row = 0; row < rows.length; row++) {
        for (int col = 0; col < rows[row].length; col++) rows[row][col] = (char) ('0' + digits[row][col]);
      }
      return rows;
    }

    Object next(Class<?> type) {
      if (type == int.class) return number();
      if (type == String.class) return text();
      if (type == int[].class) return row();
      if (type == List.class) return lists();
      return type == char[][].class ? characters() : matrix();
    }

    Object[] all(Class<?>[] types) {
      Object[] values = new Object[types.length];
      for (int index = 0; index < types.length; index++) values[index] = next(types[index]);
      return values;
    }
  }

  static Class<?> typeOf(String parameter) {
    switch (parameter) {
      case "int": return int.class;
      case "text": return String.class;
      case "intList": return int[].class;
      case "intMatrix": return int[][].class;
      case "intLists": return List.class;
      case "charMatrix": return char[][].class;
      default: throw new IllegalArgumentException(parameter);
    }
  }

  static Method find(String[] classes, String name, Class<?>... parameters) throws ClassNotFoundException {
    for (String className : classes) {
      for (Method method : Class.forName(className, false, PuddlejumpLauncher.class.getClassLoader()).getDeclaredMethods()) {
        if (method.getName().equals(name) && Arrays.equals(method.getParameterTypes(), parameters)) return method;
      }
    }
    return null;
  }

  static Object call(Method method, Object... arguments) throws ReflectiveOperationException {
    method.setAccessible(true);
    if (Modifier.isStatic(method.getModifiers())) return method.invoke(null, arguments);
    Constructor<?> constructor = method.getDeclaringClass().getDeclaredConstructor();
    constructor.setAccessible(true);
    return method.invoke(constructor.newInstance(), arguments);
  }

  static void crash(Throwable error) {
    while (error.getCause() != null) error = error.getCause();
    int line = 0;
    for (StackTraceElement frame : error.getStackTrace()) {
      if (line == 0 && "Program.java".equals(frame.getFileName())) line = frame.getLineNumber();
    }
    String kind =
        error instanceof StackOverflowError ? "recursion" : error instanceof OutOfMemoryError ? "memory" : "exception";
    note("crash\t" + kind + "\t" + line + "\t" + error);
  }

  /** For a thread of the program's own. A lambda would slow every start. */
  static class Handler implements Thread.UncaughtExceptionHandler {
    public void uncaughtException(Thread thread, Throwable error) {
      crash(error);
    }
  }

  static void runMain(String[] classes) throws ReflectiveOperationException {
    Method method = find(classes, "main", String[].class);
    if (method == null) note("crash\tnoEntry");
    else call(method, (Object) new String[0]);
  }

  /** `entry` is the method's name, then the types of its parameters. */
  static void runCall(String[] classes, String[] entry) throws ReflectiveOperationException, IOException {
    Class<?>[] types = new Class<?>[entry.length - 1];
    for (int index = 0; index < types.length; index++) types[index] = typeOf(entry[index + 1]);
    Method method = find(classes, entry[0], types);
    if (method == null) note("crash\tnoEntry");
    else note("returned\t".concat(String.valueOf(call(method, new Arguments().all(types)))));
  }

  /** What to call, which is `main` or of the form `name:int:text`, then the classes to look in. */
  public static void main(String[] args) {
    String[] classes = Arrays.copyOfRange(args, 1, args.length);
    Thread.setDefaultUncaughtExceptionHandler(new Handler());
    try {
      if (args[0].equals("main")) runMain(classes);
      else runCall(classes, args[0].split(":"));
    } catch (Throwable error) {
      crash(error);
    }
  }
}
