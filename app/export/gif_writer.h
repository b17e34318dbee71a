#pragma once

#include <QImage>

#include <chrono>

struct GifFileType;

namespace sightline {

/// An animation that loops for ever.
class GifWriter {
public:
    GifWriter(QIODevice& device, QSize size);
    ~GifWriter();
    Q_DISABLE_COPY_MOVE(GifWriter)

    void add(const QImage& image, std::chrono::milliseconds duration);
    /// Whether all was written.
    bool finish();

private:
    void expect(int status);

    GifFileType* m_gif;
    bool m_isGood;
};

} // namespace sightline
