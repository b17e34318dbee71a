#include "tests/support/suite.h"
#include "words/typed_number.h"

using namespace sightline;

class TypedNumberTest : public QObject {
    Q_OBJECT

private slots:
    void meansTheSameInBothLanguages_data() {
        QTest::addColumn<QString>("typed");
        QTest::addColumn<double>("value");
        const auto add = [](double value, const QStringList& spellings) {
            for (const QString& typed : spellings)
                QTest::newRow(qPrintable(typed)) << typed << value;
        };
        add(64'000,
            {"64000", " 64 000 ", "64\u202F000", "64'000", "64.000,0", "64,000.00", "64k", "64 Tsd.", "6,4·10^4",
             "6.4e4", "64000 Strahlen", "64000rays", "64000 ray", "= 64000", "ca. 64000", "64000."});
        add(0.5, {"0,5", "0.5", ".5", ",5", "0.500", "0,500", "+0.5"});
        add(2e6, {"2 Mio.", "2Mio", "2 Millionen Strahlen", "2 million", "2M", "2.000.000", "2,000,000", "2 000 000",
                  "2 x 10^6"});
        add(1.1e6, {"1,1 Mio."});
        add(200, {"200x", "200×", "200-mal", "200 times", "x = 200", "200 px"});
        add(-3.25, {"-3,25", "−3.25"});
        add(1234.567, {"1234.567", "1234,567", "1 234,567"});
    }

    void meansTheSameInBothLanguages() {
        QFETCH(const QString, typed);
        QFETCH(const double, value);
        for (const Language language : allLanguages)
            QCOMPARE(readTypedNumber(typed, language, {"rays", "Strahlen"}).value_or(-1), value);
    }

    void languageDecidesWhereBothWouldDo() {
        QCOMPARE(readTypedNumber("64.000", Language::German).value_or(-1), 64'000);
        QCOMPARE(readTypedNumber("64,000", Language::English).value_or(-1), 64'000);
        QCOMPARE(readTypedNumber("64,000", Language::German).value_or(-1), 64);
        QCOMPARE(readTypedNumber("64.000", Language::English).value_or(-1), 64);
    }

    void doubtfulEntriesAreNoNumbers() {
        for (const char* typed : {"", "many", "-", "1,2,3", "64 00", "1.000,5.5", "3 4", "320*200", "320 x 200", "1/2",
                                  "2 Milionen", "5 apples", "nan", "1e999"})
            for (const Language language : allLanguages)
                QVERIFY2(!readTypedNumber(typed, language, {"rays"}), typed);
    }
};

SIGHTLINE_SUITE(TypedNumberTest)
#include "typed_number_test.moc"
