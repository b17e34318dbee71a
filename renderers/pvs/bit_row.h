#pragma once

#include <bit>
#include <cstdint>
#include <vector>

namespace sightline::pvs {

/// A set of leaves, with one bit for each.
class BitRow {
public:
    explicit BitRow(int bits = 0) : m_words((bits + 63) / 64) {}

    bool has(int bit) const { return ((m_words[bit / 64] >> (bit % 64)) & 1) != 0; }
    void set(int bit) { m_words[bit / 64] |= std::uint64_t{1} << (bit % 64); }

    int count() const {
        int bits = 0;
        for (const std::uint64_t word : m_words)
            bits += std::popcount(word);
        return bits;
    }
    bool isWithin(const BitRow& other) const {
        for (std::size_t i = 0; i < m_words.size(); ++i)
            if ((m_words[i] & ~other.m_words[i]) != 0)
                return false;
        return true;
    }
    BitRow& operator|=(const BitRow& other) {
        for (std::size_t i = 0; i < m_words.size(); ++i)
            m_words[i] |= other.m_words[i];
        return *this;
    }
    friend BitRow operator&(BitRow row, const BitRow& other) {
        for (std::size_t i = 0; i < row.m_words.size(); ++i)
            row.m_words[i] &= other.m_words[i];
        return row;
    }
    bool operator==(const BitRow&) const = default;

private:
    std::vector<std::uint64_t> m_words;
};

} // namespace sightline::pvs
